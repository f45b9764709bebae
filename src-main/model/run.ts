import type { Advice, CheckTally } from './check.ts';
import type { CoverageTotals } from './coverage.ts';
import type { EventId, Model, Step } from './event.ts';
import type { Finding, Suppression } from './finding.ts';
import type { HandlerMap } from './handler.ts';
import type { LearnedRule } from './rule.ts';
import type { PartitionStatus, StrategyMemory } from './strategy.ts';
import type { ProbeHits, TestResult } from './test.ts';

export interface RunSettings {
  /** A strategy's name, or `explore` or `compare` for a run that did only that. */
  strategy: string;
  budgetMs: number;
  workers: number;
  seed: number;
  /** The events in a test of the walking strategies. */
  testSize?: number;
}

/** A run whose process died is `interrupted`. It can be resumed, and so can a `stopped` or `failed` one. */
export type RunState = 'running' | 'finished' | 'stopped' | 'interrupted' | 'failed';

export type Phase = 'starting' | 'retrying' | 'exploring' | 'testing' | 'shrinking';

/** Seconds, summed over the workers. `shrinking` has its own starts in it. */
export type WorkerTime = Record<'starting' | 'steps' | 'shrinking' | 'idle', number>;

export interface RunTotals {
  /** These five count only the tests that the run is for, and not what prepares for them or follows. */
  tests: number;
  events: number;
  seconds: number;
  failedTests: number;
  infeasibleSteps: number;
  bugs: number;
  /** These two count the whole run. */
  inputs?: number;
  workerTime?: WorkerTime;
  tuples?: PartitionStatus['tuples'];
  coverage?: CoverageTotals;
}

/** A finding that is not counted as a bug, with the evidence for that. */
export interface SetApart {
  finding: Finding;
  reason:
    Exclude<Suppression['reason'], 'ignored'> | 'slow-work' | 'not-repeated' | 'reused-process' | 'error-box';
  explanation: string;
}

/** Something that keeps a run from showing that the program is clean. */
export interface Gap {
  reason:
    | 'unfinished'
    | 'nothing-tested'
    | 'error-box'
    | 'unsettled'
    | 'lost-worker'
    | 'broken-check'
    | 'unchecked'
    | 'not-retried'
    | 'low-reach';
  /** The cause and the remedy. */
  explanation: string;
}

/** An open bug of an earlier run, of which this run cannot say that it is there or that it is fixed. */
export interface NotRetried {
  bug: number;
  message: string;
  reason: 'excluded' | 'blocked' | 'no-time' | 'same-build' | 'unknown-build';
  explanation: string;
}

/** How much of the model a run has operated. */
export interface Reach {
  found: number;
  operated: number;
  untested: {
    event: EventId;
    window: string;
    reason: 'no time' | 'never enabled' | 'covered' | 'not found again' | 'not accepted' | 'excluded';
  }[];
  /** The events that ended the program cleanly. */
  quits: EventId[];
  /** Whether exploring ran to its end, so that `found` is all that there is. */
  explored: boolean;
}

/** How often a run tried a property or an invariant, and if never, why not. */
export interface CheckSummary extends Pick<CheckTally, 'tried' | 'place' | 'obstacle'> {
  name: string;
}

/** What a run found out beside its bugs. */
export interface RunInsights {
  partitions: PartitionStatus[];
  learnedRules: LearnedRule[];
  /** One for each cause. */
  setApart: SetApart[];
  notRetried: NotRetried[];
  gaps: Gap[];
  /** Why the known-bugs file lists each bug that it does, by the bug's id. */
  listedFor?: Record<number, string>;
  reach?: Reach;
  checks?: CheckSummary[];
  advice?: Advice[];
  /** Sentences for the tester, such as what changed in the program. */
  notices: string[];
}

/** All that a run needs to go on, beside its journal. */
export interface Checkpoint {
  /** Empty if that is not known. */
  build: string;
  memory: StrategyMemory;
  hits: ProbeHits[];
}

/** A test that finished after its run's last checkpoint. */
export interface JournalEntry {
  steps: Step[];
  result: TestResult;
}

/** What exploring and mining have learned of one build. */
export interface ExploredProgram {
  build: string;
  model: Model;
  handlers: HandlerMap;
  /** The mined files, relative to the source folder. */
  sourceFiles: string[];
}
