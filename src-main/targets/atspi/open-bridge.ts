import type { ProgramProcess } from '../../desktop/sandbox.ts';
import { XConnection } from '../../desktop/x-connection.ts';
import { UserError } from '../../model/user-error.ts';
import type { LaunchContext } from '../target.ts';
import { startPrivateBus } from './private-bus.ts';
import { Registry } from './registry.ts';
import { toolkitEnvironment } from './toolkit-environment.ts';

/** What it takes to watch one start of a program as a screen reader would. */
export interface Bridge {
  bus: ProgramProcess;
  registry: Registry;
  display: XConnection;
  /** To start the program with. */
  environment: Record<string, string>;
  /** The program must have ended: one that loses its bus complains, or quits. */
  close(): Promise<void>;
}

export async function openBridge({ program, desktop, sandbox }: LaunchContext): Promise<Bridge> {
  const { DISPLAY } = desktop.environment;
  if (DISPLAY === undefined) {
    throw new UserError('GTK, Qt and Electron programs can be tested only on Linux.', 'Run Rummage there.');
  }
  const environment = { ...toolkitEnvironment(sandbox), ...program.environment };
  const [bus, display] = await Promise.all([
    startPrivateBus(sandbox, environment),
    XConnection.open(DISPLAY),
  ]);
  const registry = await Registry.join(bus);
  // Qt 5 can find the bus too late unless the display names it. The tester's own display is left alone.
  if (!program.grants.visibleDesktop) await display.setRootText('AT_SPI_BUS', bus.address);
  return {
    bus: bus.process,
    registry,
    display,
    environment: { ...environment, DBUS_SESSION_BUS_ADDRESS: bus.address },
    async close() {
      registry.connection.close();
      display.close();
      await bus.process.kill();
    },
  };
}
