import { readFileSync, statSync } from 'node:fs';
import { Elf } from './elf.ts';

/** Empty, unless it is a plain file that can be read: the program names the path, and may name anything. */
export function readPlainFile(path: string): Buffer {
  try {
    return statSync(path).isFile() ? readFileSync(path) : Buffer.alloc(0);
  } catch {
    return Buffer.alloc(0);
  }
}

export function readElf(path: string): Elf {
  return new Elf(readPlainFile(path));
}

/** Remembers what `work` makes of a file, until the file is built again. */
export function perFile<Value>(work: (path: string) => Value): (path: string) => Value {
  const known = new Map<string, { changedMs: number | undefined; value: Value }>();
  return (path) => {
    const changedMs = statSync(path, { throwIfNoEntry: false })?.ctimeMs;
    const earlier = known.get(path);
    const entry = earlier && earlier.changedMs === changedMs ? earlier : { changedMs, value: work(path) };
    known.set(path, entry);
    return entry.value;
  };
}
