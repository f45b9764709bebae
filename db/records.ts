import type { Bug } from '../src-main/model/bug.ts';
import type { HandlerCoverage } from '../src-main/model/coverage.ts';
import type { Step } from '../src-main/model/event.ts';
import type {
  Checkpoint,
  ExploredProgram,
  RunInsights,
  RunSettings,
  RunState,
  RunTotals,
} from '../src-main/model/run.ts';
import type { HeatMap } from '../src-main/model/strategy.ts';
import type { TestResult } from '../src-main/model/test.ts';

// Times are milliseconds since 1970.

export interface ProjectRecord {
  id: number;
  name: string;
  /** Where the design's relative paths start from. */
  folder: string;
  /** The command line finds the project again by its design's absolute path, or else by its command. */
  designFile?: string;
  commandKey?: string;
  createdAt: number;
}

export interface RevisionRecord {
  id: number;
  text: string;
  savedAt: number;
}

export interface ModelRecord extends ExploredProgram {
  savedAt: number;
}

export interface RunRecord {
  id: number;
  projectId: number;
  revisionId: number;
  settings: RunSettings;
  state: RunState;
  /** The process that runs it, and when that last gave a sign of life. */
  processId: number;
  aliveAt: number;
  startedAt: number;
  /** How much of the budget is used. */
  spentMs: number;
  totals: RunTotals;
  /** Why it `failed`. */
  problem?: string;
}

/** One point of a run's curves. */
export interface Sample {
  /** Since the run began, exploring included. */
  seconds: number;
  tests: number;
  tuples: number;
  /** Functions, where lines are not measured. */
  lines: number;
  bugs: number;
}

/** What a run tested, and where. */
export interface RunContext {
  command: string[];
  /** The absolute source folder. */
  source?: string;
  environment: Record<string, string>;
}

export interface RunDocuments {
  context: RunContext;
  insights: RunInsights;
  samples: Sample[];
  checkpoint: Checkpoint;
  handlers: HandlerCoverage[];
  [heatMap: `heat map of ${string}`]: HeatMap;
}

export interface TestRecord extends Pick<TestResult, 'ended' | 'inputs' | 'ms'> {
  origin: string;
  steps: Step[];
  /** The indexes of the steps that could not be done. */
  infeasible: number[];
}

export interface BugRecord extends Bug {
  projectId: number;
  firstSeenAt: number;
  lastSeenAt: number;
}
