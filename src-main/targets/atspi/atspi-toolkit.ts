import { XConnection } from '../../desktop/x-connection.ts';
import { Problem } from '../../model/problem.ts';
import type { Toolkit } from '../target.ts';
import { AtspiTarget } from './atspi-target.ts';
import { startPrivateBus } from './private-bus.ts';
import { Registry } from './registry.ts';
import { toolkitEnvironment } from './toolkit-environment.ts';

/** GTK 3, GTK 4, Qt 5 and Qt 6, through the accessibility interface that screen readers use. */
export const atspiToolkit: Toolkit = {
  name: 'atspi',

  recognises: (mappedFiles) => mappedFiles.some((file) => /\/lib(gtk-[34]|Qt[56]Gui)[.-]/.test(file)),

  noWidgetsRemedy:
    'Check that a screen reader can read it. A program that paints its whole window itself, uses GTK 2, ' +
    'or was built without accessibility shows no widgets.',

  async launch({ program, desktop, sandbox }) {
    const { DISPLAY } = desktop.environment;
    if (DISPLAY === undefined)
      throw new Problem('GTK and Qt programs can be tested only on Linux.', 'Run Rummage there.');
    const environment = { ...toolkitEnvironment(sandbox), ...program.environment };
    const [bus, display] = await Promise.all([
      startPrivateBus(sandbox, environment),
      XConnection.open(DISPLAY),
    ]);
    const registry = await Registry.join(bus);
    // Qt 5 can find the bus too late unless the display names it. The tester's own display is left alone.
    if (!program.grants.visibleDesktop) await display.setRootText('AT_SPI_BUS', bus.address);
    const started = sandbox.spawn({ environment: { ...environment, DBUS_SESSION_BUS_ADDRESS: bus.address } });
    return new AtspiTarget({ program: started, bus: bus.process, registry, desktop, display });
  },
};
