import type { Model, Step } from '../src-main/model/event.ts';
import type { Finding } from '../src-main/model/finding.ts';
import type { HandlerMap } from '../src-main/model/handler.ts';
import type { Program } from '../src-main/model/program.ts';
import type { LearnedRule } from '../src-main/model/rule.ts';
import type { PerformedStep, Picture, PlannedStep } from '../src-main/model/test.ts';

// Times are milliseconds since 1970.

export interface ProjectRecord {
  id: number;
  name: string;
  /** Where the design's relative paths start from. */
  folder: string;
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
  /** Identifies the build of the program that was explored. */
  build: string;
  savedAt: number;
}

export interface RunSettings {
  strategy: string;
  budgetMs: number;
  workers: number;
  seed: number;
}

export interface Ratio {
  covered: number;
  total: number;
}

export interface TupleCount extends Ratio {
  feasible: number;
}

export interface CodeTotals {
  lines: Ratio;
  methods: Ratio;
  branches: Ratio;
}

/** `tests`, `events` and `seconds` count the running phase alone, with its resets. */
export interface RunTotals {
  tests: number;
  events: number;
  seconds: number;
  failedTests: number;
  infeasibleSteps: number;
  bugs: number;
  tuples?: TupleCount;
  coverage?: CodeTotals;
}

/** A run whose process died is `interrupted`. It can be resumed, and so can a `stopped` or `failed` one. */
export type RunState = 'running' | 'finished' | 'stopped' | 'interrupted' | 'failed';

export interface RunRecord {
  id: number;
  projectId: number;
  revisionId: number;
  settings: RunSettings;
  state: RunState;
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

export interface PartitionCoverage {
  name: string;
  strength: number;
  events: string[];
  tuples: TupleCount;
}

/** What a run found out beside its bugs. */
export interface RunInsights {
  partitions: PartitionCoverage[];
  learnedRules: LearnedRule[];
  /** Findings that the sandbox caused, one for each cause. */
  setApart: Finding[];
  /** Sentences for the tester, such as what changed in the program. */
  notices: string[];
}

export type BugStatus = 'new' | 'known' | 'fixed' | 'back';

export interface BugRecord {
  id: number;
  projectId: number;
  signature: string;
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
