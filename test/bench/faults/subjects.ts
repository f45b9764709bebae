import { jdkDemo, JEDIT } from '../../support/swing-programs.ts';
import type { LoadedProject } from './seeded-program.ts';

/** No strategy was tuned on this program. */
export const HELD_OUT = 'Stylepad';
/** The faults are in jEdit's text area, so only that and the Edit and Folding menus are tested. */
const JEDIT_LEFT_OUT =
  `File* Search* Markers* View* Utilities* Macros* Plugins* Help* Toolbar* jEdit* Buffer* Hides* Dock*
  Vfs* Mode* Fold/* Encoding* Cmp* Wrap* LineSep* Memory* Caret* close Options* Registers/Dock*`
    .split(/\s+/)
    .concat('Context menu/Customize*');
export const SUBJECTS: LoadedProject[] = [
  {
    ...JEDIT,
    files: 'org/gjt/sp/jedit/{textarea/TextArea,Registers,TextUtilities}.java',
    faults: 50,
    javaOptions: ['-Djedit.home=/usr/share/jedit'],
    design: `exclude: [${JEDIT_LEFT_OUT.join(', ')}]`,
  },
  // Few of its faults show in any state, and those that do not cost little to judge.
  { ...jdkDemo('SwingSet2'), files: '**/*.java', faults: 120 },
  { ...jdkDemo('Notepad'), files: '**/*.java', faults: 25 },
  // Its other files are Notepad's.
  { ...jdkDemo(HELD_OUT), files: '**/Stylepad.java', faults: 30 },
];
