import { once } from 'node:events';
import { join } from 'node:path';
import { env } from 'node:process';
import type { Duplex } from 'node:stream';
import { findExecutable } from '../../desktop/executable.ts';
import type { ProgramProcess, Sandbox } from '../../desktop/sandbox.ts';
import { UserError } from '../../model/user-error.ts';
import { writeChannelFile, writeChannelFiles } from './channel-file.ts';
import { servicesWithoutPortals } from './session-services.ts';

/** One bus that serves as both the session bus and the accessibility bus of one start of the program. */
export interface PrivateBus {
  /** For the program. */
  address: string;
  /** For Rummage, outside the sandbox. */
  socket: string;
  process: ProgramProcess;
}

/** The usual session bus, but for its address, its services, and limits that allow a whole tree to be asked for at once. */
function configuration(address: string): string {
  return `<busconfig>
  <type>session</type>
  <listen>${address}</listen>
  <auth>EXTERNAL</auth>
  <servicedir>services</servicedir>
  <policy context="default">
    <allow send_destination="*" eavesdrop="true"/><allow eavesdrop="true"/><allow own="*"/>
  </policy>
  <limit name="max_replies_per_connection">1000000</limit>
  <limit name="max_match_rules_per_connection">50000</limit>
</busconfig>`;
}

/** The bus runs in the sandbox, and so does every service that it starts for the program. */
export async function startPrivateBus(
  sandbox: Sandbox,
  environment: Record<string, string>,
): Promise<PrivateBus> {
  const daemon = findExecutable('dbus-daemon');
  if (daemon === undefined) {
    throw new UserError(
      'Testing GTK and Qt programs needs dbus-daemon.',
      'Install it: sudo apt install dbus',
    );
  }
  const path = join(sandbox.inside.channel, 'bus');
  const address = `unix:path=${encodeURIComponent(path).replaceAll('%2F', '/')}`;
  writeChannelFile(sandbox, 'bus.conf', configuration(address));
  const dataFolders = environment.XDG_DATA_DIRS ?? env.XDG_DATA_DIRS;
  writeChannelFiles(sandbox, 'services', servicesWithoutPortals(dataFolders));
  const process = sandbox.spawn({
    command: [
      daemon,
      '--nofork',
      '--nosyslog',
      `--config-file=${join(sandbox.inside.channel, 'bus.conf')}`,
      '--print-address=3',
    ],
    environment,
    pipes: 1,
  });
  const isReady = await Promise.race([
    once(process.pipes[0] as Duplex, 'data').then(() => true),
    process.exited.then(() => false),
  ]);
  if (!isReady)
    throw new UserError(
      'The private D-Bus did not start.',
      'Check that dbus-daemon works.',
      process.takeOutput(),
    );
  return { address, socket: join(sandbox.outside.channel, 'bus'), process };
}
