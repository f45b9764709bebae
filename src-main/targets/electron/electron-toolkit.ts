import { join } from 'node:path';
import { WindowStack } from '../../desktop/window-stack.ts';
import { XConnection } from '../../desktop/x-connection.ts';
import { Problem } from '../../model/problem.ts';
import { writeChannelFile } from '../atspi/channel-file.ts';
import { startPrivateBus } from '../atspi/private-bus.ts';
import { Registry } from '../atspi/registry.ts';
import { toolkitEnvironment } from '../atspi/toolkit-environment.ts';
import type { Toolkit } from '../target.ts';
import { ElectronTarget } from './electron-target.ts';
import { hookScript } from './hook/hook-script.ts';
import { listenForHook } from './hook/listen-for-hook.ts';
import { Link } from './link.ts';
import { openingCommands } from './opening-commands.ts';
import { isInRuntime } from './runtime.ts';
import { startElectron } from './start-electron.ts';

const HOOK_FILE = 'hook.cjs';
const SOCKET = 'devtools';

export const electronToolkit: Toolkit = {
  name: 'electron',

  recognises: (mappedFiles) => mappedFiles.some(isInRuntime),

  noWidgetsRemedy:
    'Check that its page loads without a network, or set target.grants.network to true. ' +
    'A start script must not clear NODE_OPTIONS.',

  async launch({ program, desktop, sandbox, coverage }) {
    const { DISPLAY } = desktop.environment;
    if (DISPLAY === undefined)
      throw new Problem('Electron programs can be tested only on Linux.', 'Run Rummage there.');
    const opening = openingCommands(coverage);
    writeChannelFile(
      sandbox,
      HOOK_FILE,
      hookScript({ socket: join(sandbox.inside.channel, SOCKET), opening }),
    );
    const environment = {
      ...toolkitEnvironment(sandbox),
      ACCESSIBILITY_ENABLED: '1',
      ...program.environment,
    };
    const link = new Link();
    const [bus, display, hookServer] = await Promise.all([
      startPrivateBus(sandbox, environment),
      XConnection.open(DISPLAY),
      listenForHook(join(sandbox.outside.channel, SOCKET), link),
    ]);
    const [registry, stack] = [await Registry.join(bus), new WindowStack(display)];
    const started = await startElectron({
      ...{ program, sandbox, link, stack, opening: opening.page },
      environment: { ...environment, DBUS_SESSION_BUS_ADDRESS: bus.address },
      hook: join(sandbox.inside.channel, HOOK_FILE),
    });
    return new ElectronTarget({
      program: started,
      bus: bus.process,
      registry,
      desktop,
      display,
      stack,
      link,
      hookServer,
      opening,
      coverage,
    });
  },
};
