import { builtFile } from '../../src-main/installation.ts';

const OPEN_SHEET = [{ event: 'Image' }, { event: 'Image/Sheet' }];

/** The sample's faults that an oracle sees without a baseline: a shortest sequence, and its signature. */
export const PLANTED = {
  statistics: [['Image/Statistics'], /Arithmetic.*averageThickness/],
  width: [
    [
      { event: 'Sheet/Width/type', value: '', reach: OPEN_SHEET },
      { event: 'Sheet/OK', reach: OPEN_SHEET },
    ],
    /NumberFormat.*SheetDialog.apply/,
  ],
  duplicate: [['Canvas/drag', 'Edit/Undo', 'Edit/Duplicate'], /IndexOutOfBounds.*duplicateSelection/],
  paste: [['Canvas/drag', 'Edit/Cut', 'File/New', 'Edit/Paste'], /NullPointer.*Editor.paste/],
  playback: [
    ['Animation/Record', 'Animation/Add frame', 'Animation/Stop', 'Animation/Play'],
    /Arithmetic.*pauseBetweenFrames/,
  ],
  hang: [['View/Zoom out', 'View/Zoom to fit'], /^hang in .*zoomToFit/],
  exit: [['View/Grid', 'press Ctrl+I'], /^exit .*status 3/],
  printed: [['Image/Flip/Vertical'], /NullPointer.*Editor.flip/],
  background: [['Image/Count inks'], /IndexOutOfBounds.*logInks/],
} as const;

export function doodleWith(faults: string[]): string[] {
  return ['java', `-Ddoodle.faults=${faults.join(',') || 'none'}`, '-jar', builtFile('doodle.jar')];
}
