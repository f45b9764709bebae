import { UserError } from '../../model/user-error.ts';
import { openBridge } from '../atspi/open-bridge.ts';
import { NativeRuntime } from '../native/native-runtime.ts';
import { withRuntime } from '../runtime.ts';
import type { Toolkit } from '../target.ts';
import { SightTarget } from './sight-target.ts';
import { TextReader } from './text-reader.ts';

const reader = new TextReader();

/** Tk, FLTK, Xt, SDL and whatever else tells nobody of its widgets. */
export const sightToolkit: Toolkit = {
  name: 'sight',
  recognises: () => false,
  noWidgetsRemedy: 'Check that the command opens a window with something in it.',

  async launch(context) {
    if (context.program.grants.visibleDesktop) {
      throw new UserError(
        'A program can be tested by sight only on a private display, where no other window shows.',
        'Run it without the visible desktop.',
      );
    }
    // The program may need a session bus, and its toolkit's animations are best turned off.
    const bridge = await openBridge(context);
    const runtime = new NativeRuntime(context, { environment: { ...bridge.environment, NO_AT_BRIDGE: '1' } });
    return withRuntime(new SightTarget(runtime.process, context.desktop, bridge, reader), runtime);
  },
};
