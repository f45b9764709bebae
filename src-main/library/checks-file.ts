import { hash } from 'node:crypto';
import { dirname } from 'node:path';
import { checkedDesign } from '../design/checked-design.ts';
import type { ParsedDesign } from '../design/parse-design.ts';
import { readDesignFile, readFile } from '../files/read-file.ts';
import type { ChecksFile } from '../model/check.ts';
import { pathFrom } from './program-of.ts';

const MAX_MEGABYTES = 4;

/** The checks that a design in `folder` names. */
export function checksOf({ checks }: ParsedDesign, folder: string): ChecksFile | undefined {
  if (checks === undefined) return undefined;
  const path = pathFrom(folder, checks);
  // Another machine's checkout may have other line ends.
  const text = readFile(path, 'the checks', MAX_MEGABYTES).toString().replaceAll('\r\n', '\n');
  return { path, digest: hash('sha1', text) };
}

export function checksOfDesignFile(file: string | undefined): ChecksFile | undefined {
  return file === undefined ? undefined : checksOf(checkedDesign(readDesignFile(file), file), dirname(file));
}
