import type { EventId } from './event.ts';
import type { SourceSpan } from './handler.ts';
import type { ProbeHits } from './test.ts';

export interface Tally {
  covered: number;
  total: number;
}

export interface CoverageTotals {
  methods: Tally;
  lines: Tally;
  branches: Tally;
}

export interface LineCoverage {
  line: number;
  covered: boolean;
  /** Only on a line that branches. */
  branches?: Tally;
}

export interface MethodCoverage {
  /** Unique within its file. */
  name: string;
  line: number;
  covered: boolean;
}

export interface FileCoverage {
  /** With `/`. For Java, the package's folders and the file's name. */
  file: string;
  totals: CoverageTotals;
  /** Only lines that hold code, in order. */
  lines: LineCoverage[];
  methods: MethodCoverage[];
}

/** How much of one handler's own code has run. */
export interface HandlerCoverage {
  events: EventId[];
  source: SourceSpan;
  reached: boolean;
  lines: Tally;
  branches: Tally;
  /** The lines at which a branch has not been taken yet. */
  openBranches: number[];
}

/** Knows the program's code, and so what its probes stand for. There is one for each kind of runtime. */
export interface CoverageAnalyzer {
  /**
   * Takes the merged hits of the classes or scripts that have grown, and returns each file that they
   * change. The first answer has all the program's files, loaded or not. Calls never overlap.
   */
  analyze(hits: ProbeHits[]): Promise<FileCoverage[]>;
  close(): void;
}

export function sumOf(tallies: Tally[]): Tally {
  return tallies.reduce(
    (sum, { covered, total }) => ({ covered: sum.covered + covered, total: sum.total + total }),
    { covered: 0, total: 0 },
  );
}

export function tallyOf(items: { covered: boolean }[]): Tally {
  return { covered: items.filter((item) => item.covered).length, total: items.length };
}

export function totalsOf(files: FileCoverage[]): CoverageTotals {
  const sum = (measure: keyof CoverageTotals) => sumOf(files.map((file) => file.totals[measure]));
  return { methods: sum('methods'), lines: sum('lines'), branches: sum('branches') };
}
