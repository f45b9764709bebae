import { join } from 'node:path';
import { WindowStack } from '../../desktop/window-stack.ts';
import { writeChannelFile } from '../atspi/channel-file.ts';
import { openBridge } from '../atspi/open-bridge.ts';
import type { Toolkit } from '../target.ts';
import { ElectronTarget } from './electron-target.ts';
import { hookScript } from './hook/hook-script.ts';
import { listenForHook } from './hook/listen-for-hook.ts';
import { Link } from './protocol/link.ts';
import { openingCommands } from './opening-commands.ts';
import { isInRuntime } from './runtime.ts';
import { startElectron } from './start-electron.ts';

const HOOK = 'hook.cjs';
const SOCKET = 'devtools';

export const electronToolkit: Toolkit = {
  name: 'electron',

  recognises: (mappedFiles) => mappedFiles.some(isInRuntime),

  noWidgetsRemedy:
    'Check that its page loads without a network, or set target.grants.network to true. ' +
    'A start script must not clear NODE_OPTIONS.',

  async launch(context) {
    const { desktop, sandbox, coverage } = context;
    const { inside, outside } = sandbox;
    const opening = openingCommands(coverage);
    writeChannelFile(sandbox, HOOK, hookScript({ socket: join(inside.channel, SOCKET), opening }));
    const bridge = await openBridge(context);
    const link = new Link();
    const hookServer = await listenForHook(join(outside.channel, SOCKET), link);
    const close = async () => {
      hookServer.close();
      await bridge.close();
    };
    const shared = { link, stack: new WindowStack(bridge.display), opening: opening.page };
    try {
      const environment = { ...bridge.environment, ACCESSIBILITY_ENABLED: '1' };
      const program = await startElectron({
        ...context,
        ...shared,
        environment,
        hook: join(inside.channel, HOOK),
      });
      return new ElectronTarget({ ...bridge, ...shared, program, desktop, coverage, close });
    } catch (error) {
      await close();
      throw error;
    }
  },
};
