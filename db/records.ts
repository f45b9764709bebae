import type { CoverageTotals, HandlerCoverage } from '../src-main/model/coverage.ts';
import type { Model, Step } from '../src-main/model/event.ts';
import type { Finding, OracleSettings } from '../src-main/model/finding.ts';
import type { HandlerMap } from '../src-main/model/handler.ts';
import type { Program } from '../src-main/model/program.ts';
import type { LearnedRule } from '../src-main/model/rule.ts';
import type { PerformedStep, Picture, PlannedStep, ProbeHits, TestResult } from '../src-main/model/test.ts';
import type { HeatMap, PartitionStatus, StrategyMemory } from '../src-main/model/strategy.ts';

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

export interface ModelRecord {
  model: Model;
  handlers: HandlerMap;
  /** The mined files, relative to the source folder. */
  sourceFiles: string[];
  /** Identifies the build of the program that was explored. */
  build: string;
  savedAt: number;
}

export interface RunSettings {
  /** A strategy's name, or `explore` or `compare` for a run that did only that. */
  strategy: string;
  budgetMs: number;
  workers: number;
  seed: number;
  /** The events in a test of the walking strategies. */
  testSize?: number;
}

export type TupleCount = PartitionStatus['tuples'];

/** `tests`, `events` and `seconds` count the running phase alone, with its resets. */
export interface RunTotals {
  tests: number;
  events: number;
  seconds: number;
  failedTests: number;
  infeasibleSteps: number;
  bugs: number;
  tuples?: TupleCount;
  coverage?: CoverageTotals;
}

/** A run whose process died is `interrupted`. It can be resumed, and so can a `stopped` or `failed` one. */
export type RunState = 'running' | 'finished' | 'stopped' | 'interrupted' | 'failed';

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
  lines: number;
  bugs: number;
}

/** What a run found out beside its bugs. */
export interface RunInsights {
  partitions: PartitionStatus[];
  learnedRules: LearnedRule[];
  /** Findings that the sandbox caused, one for each cause. */
  setApart: Finding[];
  /** Sentences for the tester, such as what changed in the program. */
  notices: string[];
}

/** What a run tested, and where. */
export interface RunContext {
  command: string[];
  /** The absolute source folder. */
  source?: string;
  environment: Record<string, string>;
}

/** All that a run needs to go on, beside its journal. */
export interface Checkpoint {
  build: string;
  memory: StrategyMemory;
  hits: ProbeHits[];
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

export interface JournalEntry {
  steps: Step[];
  result: TestResult;
}

export type BugStatus = 'new' | 'known' | 'fixed' | 'back';

export interface BugRecord {
  id: number;
  projectId: number;
  signature: string;
  /** Tells apart the bugs of one signature, in the `build` that last showed it. */
  site: string;
  build: string;
  kind: Finding['kind'];
  message: string;
  status: BugStatus;
  note: string;
  ignored: boolean;
  /** The shortest known sequence's length, without the steps that only reach a widget. */
  length: number;
  /** No step can be removed. */
  minimal: boolean;
  /** Replays in a new process, and how many of them failed in the same way. */
  tries: number;
  reproductions: number;
  firstSeenAt: number;
  lastSeenAt: number;
}

export type FilmStep = Pick<
  PerformedStep,
  'event' | 'value' | 'label' | 'gesture' | 'reaching' | 'planned' | 'inserted' | 'target' | 'frame'
>;

/** All that shows a bug and replays it. It is large, so lists leave it out. */
export interface BugEvidence {
  finding: Finding;
  program: Program;
  setUp: PlannedStep[];
  oracles: OracleSettings;
  /** The shortest known sequence. */
  steps: PlannedStep[];
  /** The test that first failed. */
  original: Step[];
  /** What was done for `steps`, each with the frame after it once the bug has been confirmed. */
  film: FilmStep[];
  startFrame?: Picture;
  failureFrame?: Picture;
  log: string;
}
