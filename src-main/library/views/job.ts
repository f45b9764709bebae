import type { Sample } from '../../../db/records.ts';
import type { Step } from '../../model/event.ts';
import type { Phase, RunSettings, RunTotals } from '../../model/run.ts';
import type { Picture } from '../../model/test.ts';
import type { RemoteWorker } from '../../workers/remote/remote-worker.ts';
import type { Attempt, BugSummary } from './bug.ts';
import type { NewProject, TrialLaunch } from './project.ts';

/** What the tester said for this job alone. It is never stored in the design. */
export interface Overrides {
  /** Starts the program in place of the design's command, such as another build of it. */
  program?: { command: string[]; folder: string };
  /** An absolute folder. */
  source?: string;
  /** Of the source. */
  encoding?: string;
  unconfined?: boolean;
  visibleDesktop?: boolean;
  /** Explore even if the stored model is of this very build. */
  exploreAgain?: boolean;
  /** The URL of a Redis that brings more workers. It may hold a password. */
  queue?: string;
  /** When the budget began, if that was before the job. */
  startedAt?: number;
}

export interface ProjectJob extends Overrides, Pick<RunSettings, 'budgetMs' | 'workers'> {
  projectId: number;
}

/** The work that takes long. A job uses only the store, so it can have a process of its own. */
export interface Jobs {
  /** Starts a project's program as a run would, or `program` in its place. Nothing is saved. */
  trial: {
    input: { projectId: number; program?: NewProject } | { projectId?: undefined; program: NewProject };
    output: TrialLaunch;
  };
  explore: { input: ProjectJob; output: { runId: number } };
  /** Sees to it that the stored model is of the present build, and explores only if it is not. */
  model: { input: ProjectJob; output: { events: number } };
  test: { input: Overrides & { projectId: number; settings: RunSettings }; output: { runId: number } };
  /** Goes on for the rest of the run's budget, or for `budgetMs` more. */
  resume: {
    input: Overrides & { runId: number; budgetMs?: number; workers?: number };
    output: { runId: number };
  };
  /** Records how the program behaves, in `folder`, for `compare` to hold another build to. */
  baseline: {
    input: ProjectJob & { folder: string; seed: number; strategy?: string | undefined };
    output: { tests: number; masked: string[] };
  };
  compare: { input: ProjectJob & { folder: string }; output: { runId: number } };
  /** Without `steps`, the bug's own. Shorter steps that reproduce it take their place. */
  attempt: { input: { bugId: number; steps?: Step[] }; output: Attempt };
}

export interface JobProgress {
  /** Absent for a job that is not stored as a run. */
  runId?: number;
  phase: Phase;
  paused: boolean;
  spentMs: number;
  leftMs: number;
  /** How many events the model has. */
  modelEvents: number;
  totals: RunTotals;
  /** Absent without a queue. */
  remoteWorkers?: RemoteWorker[];
}

export type JobEvent =
  | { type: 'progress'; progress: JobProgress }
  | { type: 'sample'; sample: Sample }
  | { type: 'bug'; bug: BugSummary }
  | { type: 'notice'; text: string }
  | { type: 'frame'; worker: number; picture: Picture };

export interface JobHandle<Output> {
  /** Rejects with a `UserError`. A stopped test or exploration resolves, with what it had finished. */
  done: Promise<Output>;
  /** The budget stands still meanwhile. */
  pause(): void;
  resume(): void;
  stop(): void;
  /** Turns `frame` events on or off. They start off. */
  watch(on: boolean): void;
}
