import { NativeRuntime } from '../native/native-runtime.ts';
import { withRuntime } from '../runtime.ts';
import type { Toolkit } from '../target.ts';
import { AtspiTarget } from './atspi-target.ts';
import { openBridge } from './open-bridge.ts';

/** GTK 2 to 4, wxWidgets, Qt 5 and Qt 6, through the accessibility interface that screen readers use. */
export const atspiToolkit: Toolkit = {
  name: 'atspi',

  recognises: (mappedFiles) => mappedFiles.some((file) => /\/lib(gtk-x11|gtk-[34]|Qt[56]Gui)[.-]/.test(file)),

  noWidgetsRemedy: 'Check that a screen reader can read it, or set target.toolkit to sight in the design.',

  async launch(context) {
    const bridge = await openBridge(context);
    const runtime = new NativeRuntime(context, { environment: bridge.environment });
    return withRuntime(
      new AtspiTarget({ ...bridge, program: runtime.process, desktop: context.desktop }),
      runtime,
    );
  },
};
