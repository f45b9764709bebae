import { posix } from 'node:path';
import {
  sumOf,
  tallyOf,
  type FileCoverage,
  type LineCoverage,
  type MethodCoverage,
  type Tally,
} from '../model/coverage.ts';

export interface ClassCoverage {
  name: string;
  file: string;
  branches: Tally;
  methods: MethodCoverage[];
  lines: LineCoverage[];
}

function tally(covered: string | undefined, total: string | undefined): Tally {
  return { covered: Number(covered), total: Number(total) };
}

/** Reads the analyzer's answer: each `class` record is followed by those of its methods and lines. */
export function readClasses(records: string[][]): ClassCoverage[] {
  const classes: ClassCoverage[] = [];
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

/** A line that several classes share, as around an anonymous class, counts once. */
export function mergeClasses(file: string, classes: ClassCoverage[]): FileCoverage {
  const methods = classes.flatMap((each) => each.methods).sort((a, b) => a.line - b.line);
  const byLine = Map.groupBy(
    classes.flatMap((each) => each.lines),
    (each) => each.line,
  );
  const lines = [...byLine]
    .sort(([a], [b]) => a - b)
    .map(([line, parts]): LineCoverage => {
      const branches = sumOf(parts.flatMap((part) => part.branches ?? []));
      return { line, covered: parts.some((part) => part.covered), ...(branches.total > 0 && { branches }) };
    });
  const branches = sumOf(classes.map((each) => each.branches));
  return { file, totals: { methods: tallyOf(methods), lines: tallyOf(lines), branches }, lines, methods };
}
