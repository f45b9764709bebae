import { spawnSync } from 'node:child_process';
import { lstatSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isRunning } from './process-table.ts';

const OWNED_NAME = /^rummage-scratch-(\d+)-/;

/** A private folder named after this process, so that a later one can sweep it away if this one is killed. */
export function makeScratchRoot(): string {
  const parent = realpathSync(tmpdir());
  sweep(parent);
  return mkdtempSync(join(parent, `rummage-scratch-${process.pid}-`));
}

/** A program may take away its own right to change a folder. Links below `root` are not followed. */
export function unlock(root: string): void {
  spawnSync('chmod', ['-R', 'u+rwX', root]);
}

export function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch {
    unlock(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

function sweep(parent: string): void {
  for (const name of readdirSync(parent)) {
    const owner = OWNED_NAME.exec(name)?.[1];
    if (owner === undefined || isRunning(Number(owner))) continue;
    try {
      const folder = join(parent, name);
      const stats = lstatSync(folder);
      if (stats.isDirectory() && stats.uid === (process.getuid?.() ?? 0)) removeFolder(folder);
    } catch {
      // Another worker is sweeping it too.
    }
  }
}
