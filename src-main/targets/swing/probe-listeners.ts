import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { constants, openSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, Socket } from 'node:net';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { ProbeConnection } from './probe-connection.ts';

/** Where the probes of a program's JVMs come to connect. */
export interface ProbeListener {
  /** The connections made since the last call. */
  accept(): ProbeConnection[];
  close(): void;
}

const TOKEN_BYTES = 16;
const TOKEN_WAIT_MS = 30_000;

function takePipe(path: string, mode: number, direction: 'readable' | 'writable'): Socket {
  const fd = openSync(path, mode | constants.O_NONBLOCK | constants.O_NOFOLLOW);
  return new Socket({ fd, readable: false, writable: false, [direction]: true });
}

/** For a program in the sandbox, whose network is its own. Each probe makes a pair of named pipes in the folder. */
export function listenForPipes(folder: string): ProbeListener {
  const taken = new Set<string>();
  const connect = (name: string) => {
    taken.add(name);
    const path = join(folder, name);
    // Opened for both directions, so that writing never waits for the probe.
    const requests = takePipe(path.replace(/replies$/, 'requests'), constants.O_RDWR, 'writable');
    return new ProbeConnection(takePipe(path, constants.O_RDONLY, 'readable'), requests);
  };
  return {
    accept: () =>
      readdirSync(folder, { withFileTypes: true })
        .filter((entry) => entry.isFIFO() && entry.name.endsWith('.replies') && !taken.has(entry.name))
        .map(({ name }) => connect(name)),
    close() {
      for (const name of taken) rmSync(join(folder, name), { force: true });
    },
  };
}

/** For any system: a loopback port that admits only those who have read the token in the private folder. */
export async function listenOnLoopback(folder: string): Promise<ProbeListener> {
  const token = Buffer.from(randomBytes(TOKEN_BYTES).toString('hex'));
  const admitted: ProbeConnection[] = [];
  const server = createServer({ noDelay: true }, (socket) => {
    const refuse = () => socket.destroy();
    socket.unref().on('error', refuse).setTimeout(TOKEN_WAIT_MS, refuse);
    socket.once('data', (offered: Buffer) => {
      if (offered.length !== token.length || !timingSafeEqual(offered, token)) refuse();
      else admitted.push(new ProbeConnection(socket.setTimeout(0).ref(), socket));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  writeFileSync(join(folder, 'address'), `${String(port)} ${token.toString()}`, { mode: 0o600 });
  return {
    accept: () => admitted.splice(0),
    close() {
      server.close();
      for (const connection of admitted) connection.close();
    },
  };
}
