import type { RunSettings, RunTotals, Sample } from '../../../db/records.ts';
import type { Step } from '../../model/event.ts';
import type { Picture } from '../../model/test.ts';
import type { Attempt, BugSummary } from './bug.ts';
import type { PlanPreview } from './design.ts';
import type { TrialLaunch } from './project.ts';

/** The work that takes long enough to need a process of its own. */
export interface Jobs {
  trial: { input: { command: string[]; folder: string }; output: TrialLaunch };
  explore: { input: { projectId: number; budgetMs: number; workers: number }; output: { events: number } };
  /** `rows` bounds how many of each partition's rows come back. */
  plan: {
    input: { projectId: number; text: string; settings: RunSettings; rows: number };
    output: PlanPreview;
  };
  test: { input: { projectId: number; settings: RunSettings }; output: { runId: number } };
  resume: { input: { runId: number }; output: { runId: number } };
  /** Without `steps`, the bug's own. Shorter steps that reproduce it take their place. */
  attempt: { input: { bugId: number; steps?: Step[] }; output: Attempt };
}

export type Phase = 'starting' | 'exploring' | 'retrying' | 'testing' | 'shrinking';

export interface Progress {
  /** Absent while only exploring. */
  runId?: number;
  phase: Phase;
  paused: boolean;
  spentMs: number;
  leftMs: number;
  /** How many events the model has. */
  modelEvents: number;
  totals: RunTotals;
}

export type JobEvent =
  | { type: 'progress'; progress: Progress }
  | { type: 'sample'; sample: Sample }
  | { type: 'bug'; bug: BugSummary }
  | { type: 'notice'; text: string }
  | { type: 'frame'; worker: number; picture: Picture };

export interface Job<Output> {
  /** Rejects with a `Problem`. A stopped test or exploration resolves, with what it had finished. */
  done: Promise<Output>;
  /** The budget stands still meanwhile. */
  pause(): void;
  resume(): void;
  stop(): void;
  /** Turns `frame` events on or off. They start off. */
  watch(on: boolean): void;
}
