import { readFileSync, statSync } from 'node:fs';
import { UserError } from '../model/user-error.ts';
import { decodeText } from './decode-text.ts';
import { onDisk } from './on-disk.ts';

/** Reads a file that the tester named. `what` says what it is for, such as `the design`. */
export function readFile(path: string, what: string, maxMegabytes: number): Buffer {
  return onDisk(`read ${what} ${path}`, 'Check the path.', () => {
    const stats = statSync(path);
    if (!stats.isFile())
      throw new UserError(`Cannot read ${what} ${path}: it is not a file.`, 'Check the path.');
    if (stats.size <= maxMegabytes * 2 ** 20) return readFileSync(path);
    throw new UserError(
      `Cannot read ${what} ${path}: the limit is ${maxMegabytes} MB.`,
      'Use a smaller file.',
    );
  });
}

export function readText(path: string, what: string, maxMegabytes: number): string {
  return decodeText(readFile(path, what, maxMegabytes), path);
}

export function readDesignFile(path: string): string {
  return readText(path, 'the design', 2);
}
