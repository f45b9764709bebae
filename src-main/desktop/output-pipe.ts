import { constants, openSync, rmSync } from 'node:fs';
import { Socket } from 'node:net';
import { join } from 'node:path';
import { makePipes } from './make-pipes.ts';

/** A real pipe. Node's own are sockets, which a script cannot open again as `/dev/stderr`. */
export function openOutputPipe(folder: string): { reader: Socket; writer: number } {
  const path = join(folder, 'output');
  makePipes(path);
  const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const writer = openSync(path, constants.O_WRONLY);
  rmSync(path);
  return { reader: new Socket({ fd, readable: true, writable: false }), writer };
}
