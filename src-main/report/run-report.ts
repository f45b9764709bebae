import type { RunVerdict } from '../bugs/run-verdict.ts';
import type { Bug, Demonstration } from '../model/bug.ts';
import type { HandlerCoverage } from '../model/coverage.ts';
import type { Step } from '../model/event.ts';
import type { SourcePlace } from '../model/handler.ts';
import type { RunInsights } from '../model/run.ts';

export interface Ratio {
  covered: number;
  total: number;
}

export interface ReportedBug
  extends
    Pick<Bug, 'id' | 'status' | 'note' | 'ignored' | 'minimal' | 'tries' | 'reproductions'>,
    Omit<Demonstration, 'steps'> {
  /** Performed before the film begins. */
  setUp?: Step[];
  /** Where to look first, from the top of the checkout. */
  place?: SourcePlace | undefined;
  /** The path of its replay file. */
  replay?: string | undefined;
  /** The design that a replay must be given, since it has the check that failed. */
  design?: string | undefined;
}

/** The input of every report. */
export interface RunReport extends Pick<
  RunInsights,
  'setApart' | 'notRetried' | 'reach' | 'checks' | 'advice' | 'notices'
> {
  project: string;
  command: string[];
  /** In milliseconds since 1970. */
  startedAt: number;
  verdict: RunVerdict;
  tests: number;
  events: number;
  seconds: number;
  bugs: ReportedBug[];
  coverage?: { lines: Ratio; methods: Ratio; branches?: Ratio } | undefined;
  /** How much of each mined handler has run. */
  handlers?: HandlerCoverage[];
  partitions: { name: string; strength: number; tuples: Ratio & { feasible: number } }[];
  /** Rows of the environment table, such as `{ Strategy: 'adaptive', Seed: '7', System: 'Linux 6.1' }`. */
  environment: Record<string, string>;
}
