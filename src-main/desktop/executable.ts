import { accessSync, constants, statSync } from 'node:fs';
import { basename, delimiter, resolve } from 'node:path';

const SUFFIXES = process.platform === 'win32' ? ['', '.exe', '.com'] : [''];

export function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The file that a shell in `folder` would run for `name`. */
export function findExecutable(name: string, searchPath = process.env.PATH ?? '', folder = '.') {
  const places = name === basename(name) ? searchPath.split(delimiter) : [''];
  return places
    .flatMap((place) => SUFFIXES.map((suffix) => resolve(folder, place, name + suffix)))
    .find(isExecutable);
}
