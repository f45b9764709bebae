import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ProjectRecord } from '../../db/records.ts';
import { formatDiagnostic } from '../design/diagnostic.ts';
import { KNOWN_BUGS_HEADING, parseKnownBugs, withKnownBug } from '../design/known-bugs.ts';
import { writingTo } from '../files/on-disk.ts';
import { readText } from '../files/read-file.ts';
import type { KnownBug } from '../model/bug.ts';
import { UserError } from '../model/user-error.ts';

const MAX_MEGABYTES = 2;

/** It is named after the design, so that several designs can share a folder. */
export function knownBugsFile({ designFile, folder }: Pick<ProjectRecord, 'designFile' | 'folder'>): string {
  return `${designFile?.replace(/\.ya?ml$/i, '') ?? join(folder, 'rummage')}.known-bugs.yaml`;
}

function textOf(file: string): string {
  return existsSync(file) ? readText(file, 'the known bugs', MAX_MEGABYTES) : KNOWN_BUGS_HEADING;
}

/** None if there is no such file. */
export function readKnownBugs(file: string): KnownBug[] {
  const { entries, diagnostics } = parseKnownBugs(textOf(file));
  if (diagnostics.length === 0) return entries;
  const lines = diagnostics.map((diagnostic) => formatDiagnostic(diagnostic, file));
  throw new UserError(
    ['The list of known bugs cannot be used.', ...lines].join('\n'),
    'Mend these lines and try again.',
  );
}

export function addKnownBug(file: string, entry: KnownBug): void {
  const keyOf = ({ signature, message, steps }: KnownBug) =>
    JSON.stringify([signature, message, steps.map(({ event }) => event)]);
  if (readKnownBugs(file).some((other) => keyOf(other) === keyOf(entry))) {
    throw new UserError(`${file} lists that bug already.`, 'To change its reason, edit the file.');
  }
  writingTo(file, () => writeFileSync(file, withKnownBug(textOf(file), entry)));
}
