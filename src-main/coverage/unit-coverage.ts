import {
  sumOf,
  tallyOf,
  type FileCoverage,
  type LineCoverage,
  type MethodCoverage,
  type Tally,
} from '../model/coverage.ts';

/** Code that has probes of its own: a class, or a script's share of a source file. */
export interface UnitCoverage {
  name: string;
  file: string;
  branches: Tally;
  methods: MethodCoverage[];
  lines: LineCoverage[];
}

/** A line that several units share, as around an anonymous class, counts once. */
export function mergeUnits(file: string, units: UnitCoverage[]): FileCoverage {
  const methods = units.flatMap((each) => each.methods).sort((a, b) => a.line - b.line);
  const byLine = Map.groupBy(
    units.flatMap((each) => each.lines),
    (each) => each.line,
  );
  const lines = [...byLine]
    .sort(([a], [b]) => a - b)
    .map(([line, parts]): LineCoverage => {
      const branches = sumOf(parts.flatMap((part) => part.branches ?? []));
      return { line, covered: parts.some((part) => part.covered), ...(branches.total > 0 && { branches }) };
    });
  const branches = sumOf(units.map((each) => each.branches));
  return { file, totals: { methods: tallyOf(methods), lines: tallyOf(lines), branches }, lines, methods };
}
