import { execFileSync } from 'node:child_process';
import { constants, openSync, rmSync } from 'node:fs';
import { Socket } from 'node:net';
import { join } from 'node:path';

/** A real pipe. Node's own are sockets, which a script cannot open again as `/dev/stderr`. */
export function openOutputPipe(folder: string): { reader: Socket; writer: number } {
  const path = join(folder, 'output');
  execFileSync('mkfifo', ['-m', '600', path]);
  const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const writer = openSync(path, constants.O_WRONLY);
  rmSync(path);
  return { reader: new Socket({ fd, readable: true, writable: false }), writer };
}
