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

export function writeChannelFiles(sandbox: Sandbox, folder: string, files: Map<string, string>): void {
  const path = join(sandbox.outside.channel, folder);
  rmSync(path, { recursive: true, force: true });
  mkdirSync(path);
  for (const [name, content] of files) writeFileSync(join(path, name), content, { flag: 'wx' });
}
