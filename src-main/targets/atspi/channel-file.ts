import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Sandbox } from '../../desktop/sandbox.ts';

/** Clears the way first, because an earlier start of the program may have left a link there. */
export function writeChannelFile(sandbox: Sandbox, path: string, content: string): void {
  const { channel } = sandbox.outside;
  rmSync(join(channel, path.replace(/\/.*/, '')), { recursive: true, force: true });
  mkdirSync(dirname(join(channel, path)), { recursive: true });
  writeFileSync(join(channel, path), content, { flag: 'wx' });
}
