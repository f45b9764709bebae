import { once } from 'node:events';
import { createServer } from 'node:net';
import type { Server } from 'node:net';
import { createInterface } from 'node:readline';
import type { Link } from '../protocol/link.ts';
import type { Message } from '../protocol/messages.ts';

/** `path` lies in a folder that only this worker and its program can see. */
export async function listenForHook(path: string, link: Link): Promise<Server> {
  const server = createServer((socket) => {
    // A second instance of the program has nothing to show. One that has been relaunched takes over.
    if (link.isConnected) {
      socket.destroy();
      return;
    }
    link.connect((command) => socket.write(`${JSON.stringify(command)}\n`));
    socket.on('close', () => link.disconnect());
    createInterface({ input: socket })
      .on('error', () => undefined)
      .on('line', (line) => {
        const message = parsed(line);
        if (message) link.receive(message);
      });
  });
  await once(server.listen(path).unref(), 'listening');
  return server;
}

function parsed(line: string): Message | undefined {
  try {
    return JSON.parse(line) as Message;
  } catch {
    // The program died in the middle of the line.
    return undefined;
  }
}
