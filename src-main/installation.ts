import { existsSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';

function findPackageRoot(folder: string): string {
  return existsSync(join(folder, 'package.json')) ? folder : findPackageRoot(dirname(folder));
}

/** The folder with Rummage's own `package.json`: a checkout, an npm install or the studio's resources. */
export const packageRoot = findPackageRoot(import.meta.dirname);

/** Something that set-up builds, such as the probe's jar. */
export function builtFile(name: string): string {
  return join(packageRoot, 'dist', name);
}

/** A module to start as a process, named from `src-main/`. A checkout runs `.ts`, an install `.js`. */
export function entryPoint(module: string): string {
  return join(import.meta.dirname, module + extname(import.meta.filename));
}
