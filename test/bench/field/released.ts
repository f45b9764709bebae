import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { unpack, type Packed } from '../../../db/packing.ts';
import { packageRoot } from '../../../src-main/installation.ts';
import type { Model } from '../../../src-main/model/event.ts';

export const RELEASED_COMMIT = '53e07ee';

/** The released version's files, taken from git when first asked for. It installs its own packages. */
export function checkOutReleased(): string {
  const cache = join(packageRoot, '.cache');
  const folder = join(cache, `rummage-${RELEASED_COMMIT}`);
  if (existsSync(folder)) return folder;
  mkdirSync(cache, { recursive: true });
  const partial = mkdtempSync(`${folder}-partial-`);
  const input = execFileSync('git', ['archive', RELEASED_COMMIT], { cwd: packageRoot, maxBuffer: Infinity });
  execFileSync('tar', ['x'], { cwd: partial, input });
  renameSync(partial, folder);
  return folder;
}

/** Its JSON has no `reach`. But the store was empty, so the model there is what this one run found and operated. */
export function reachInReleasedStore(file: string): { found: number; operated: number } {
  const database = new Database(file, { readonly: true });
  try {
    const row = database.prepare<[], Packed>('SELECT content FROM models').get();
    const events = row ? (unpack(row) as { model: Model }).model.events : [];
    return { found: events.length, operated: events.filter(({ performed }) => performed).length };
  } finally {
    database.close();
  }
}
