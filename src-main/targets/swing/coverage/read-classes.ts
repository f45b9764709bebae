import { posix } from 'node:path';
import type { UnitCoverage } from '../../../coverage/unit-coverage.ts';
import type { Tally } from '../../../model/coverage.ts';

function tally(covered: string | undefined, total: string | undefined): Tally {
  return { covered: Number(covered), total: Number(total) };
}

/** Reads the analyzer's answer: each `class` record is followed by those of its methods and lines. */
export function readClasses(records: string[][]): UnitCoverage[] {
  const classes: UnitCoverage[] = [];
  for (const [kind, first = '', second = '', third, fourth] of records) {
    const current = classes.at(-1);
    if (kind === 'class') {
      const file = posix.join(
        posix.dirname(first),
        second || `${posix.basename(first).replace(/\$.*/, '')}.java`,
      );
      classes.push({ name: first, file, branches: tally(third, fourth), methods: [], lines: [] });
    } else if (kind === 'method') {
      const name = `${posix.basename(current?.name ?? '')}.${first}`;
      current?.methods.push({ name, line: Math.max(1, Number(second)), covered: third !== '0' });
    } else {
      current?.lines.push({ line: Number(first), covered: second !== '0', branches: tally(third, fourth) });
    }
  }
  return classes;
}
