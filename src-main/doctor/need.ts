import { existsSync, globSync } from 'node:fs';
import { join } from 'node:path';
import { findExecutable } from '../desktop/executable.ts';

/** Something that the system must provide. It counts as there however it was installed. */
export interface Need {
  /** Debian packages that provide it; releases differ, so the first that apt knows is taken. */
  packages: string[];
  isMet(): boolean;
}

const LIBRARY_FOLDERS = ['/usr/lib/x86_64-linux-gnu', '/usr/lib/aarch64-linux-gnu', '/usr/lib64', '/usr/lib'];

export function command(name: string, ...packages: string[]): Need {
  return { packages, isMet: () => findExecutable(name) !== undefined };
}

export function library(name: string, ...packages: string[]): Need {
  return { packages, isMet: () => LIBRARY_FOLDERS.some((folder) => existsSync(join(folder, name))) };
}

export function file(pattern: string, ...packages: string[]): Need {
  return {
    packages,
    isMet: () => (pattern.includes('*') ? globSync(pattern).length > 0 : existsSync(pattern)),
  };
}
