import { AtspiTarget } from '../atspi/atspi-target.ts';
import { openBridge } from '../atspi/open-bridge.ts';
import { withRuntime } from '../runtime.ts';
import { launchJvm } from './swing-toolkit.ts';
import type { Toolkit } from '../target.ts';
import { JvmRuntime } from './jvm-runtime.ts';

/** SWT's widgets are GTK's, and its exceptions, stacks and coverage are the JVM's. */
export const swtToolkit: Toolkit = {
  name: 'swt',
  noWidgetsRemedy: 'Check that a screen reader can read it, or set target.toolkit to sight in the design.',
  recognises: (mappedFiles) => mappedFiles.some((file) => /\/libswt-[^/]*\.so$/.test(file)),

  async launch(context) {
    const bridge = await openBridge(context);
    const runtime = new JvmRuntime(await launchJvm(context, bridge.environment));
    const widgets = new AtspiTarget({ ...bridge, program: runtime.process, desktop: context.desktop });
    return withRuntime(widgets, runtime);
  },
};
