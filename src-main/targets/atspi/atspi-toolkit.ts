import { NativeRuntime } from '../native/native-runtime.ts';
import { withRuntime } from '../runtime.ts';
import type { Toolkit } from '../target.ts';
import { AtspiTarget } from './atspi-target.ts';
import { openBridge } from './open-bridge.ts';

/** GTK 3, GTK 4, Qt 5 and Qt 6, through the accessibility interface that screen readers use. */
export const atspiToolkit: Toolkit = {
  name: 'atspi',

  recognises: (mappedFiles) => mappedFiles.some((file) => /\/lib(gtk-[34]|Qt[56]Gui)[.-]/.test(file)),

  noWidgetsRemedy:
    'Check that a screen reader can read it. A program that paints its whole window itself, uses GTK 2, ' +
    'or was built without accessibility shows no widgets.',

  async launch(context) {
    const bridge = await openBridge(context);
    const runtime = new NativeRuntime(context, { environment: bridge.environment });
    return withRuntime(
      new AtspiTarget({ ...bridge, program: runtime.process, desktop: context.desktop }),
      runtime,
    );
  },
};
