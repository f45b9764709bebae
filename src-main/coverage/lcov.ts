import type { FileCoverage, LineCoverage } from '../model/coverage.ts';

/** Probes tell how many of a line's branches were taken, not which, so the taken ones come first. */
function branchRecords({ line, covered, branches }: LineCoverage): string[] {
  return Array.from({ length: branches?.total ?? 0 }, (_, branch) => {
    const taken = covered ? Number(branch < (branches?.covered ?? 0)) : '-';
    return `BRDA:${line},0,${branch},${taken}`;
  });
}

/** Names come from the program, and the format has no way to escape a line break in one. */
function asLine(record: string): string {
  return `${record.replace(/\p{Cc}/gu, '\uFFFD')}\n`;
}

/** An lcov tracefile. */
export function toLcov(files: FileCoverage[]): string {
  return files
    .flatMap(({ file, totals, lines, methods }) => [
      `SF:${file}`,
      ...methods.map(({ line, name }) => `FN:${line},${name}`),
      ...methods.map(({ covered, name }) => `FNDA:${Number(covered)},${name}`),
      `FNF:${totals.methods.total}`,
      `FNH:${totals.methods.covered}`,
      ...lines.flatMap(branchRecords),
      `BRF:${totals.branches.total}`,
      `BRH:${totals.branches.covered}`,
      ...lines.map(({ line, covered }) => `DA:${line},${Number(covered)}`),
      `LF:${totals.lines.total}`,
      `LH:${totals.lines.covered}`,
      'end_of_record',
    ])
    .map(asLine)
    .join('');
}
