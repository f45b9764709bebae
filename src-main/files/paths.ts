import { existsSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** The root of the Git checkout that holds a path. The search ends before any of the `limits`. */
export function checkoutOf(path: string, limits: string[] = []): string | undefined {
  if (limits.includes(path)) return undefined;
  if (existsSync(join(path, '.git'))) return path;
  return dirname(path) === path ? undefined : checkoutOf(dirname(path), limits);
}
