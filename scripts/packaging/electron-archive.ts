import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../src-main/installation.ts';
import type { ElectronRuntime } from '../electron-runtime.ts';
import { runCommand } from '../run-command.ts';

const FOLDER = join(packageRoot, '.cache', 'electron-archives');

/** Forge takes a runtime only as a zip that is named like the official download. Returns the folder with it. */
export function electronArchive({ folder, version }: ElectronRuntime): string {
  const archive = join(FOLDER, `electron-v${version}-${process.platform}-${process.arch}.zip`);
  if (existsSync(archive)) return FOLDER;
  mkdirSync(FOLDER, { recursive: true });
  const partial = join(FOLDER, `${process.pid}.zip`);
  runCommand(['zip', '-0', '--quiet', '--recurse-paths', '--symlinks', partial, '.'], 'Install zip.', {
    cwd: folder,
  });
  renameSync(partial, archive);
  return FOLDER;
}
