import { setMaxListeners } from 'node:events';
import type { RunTotals } from '../../db/records.ts';
import type { Store } from '../../db/store.ts';
import { ModelBuilder } from '../model/model-builder.ts';
import { UserError } from '../model/user-error.ts';
import type { PlannedStep, TestResult } from '../model/test.ts';
import type { Executor } from '../model/executor.ts';
import { runStrategy } from './run-strategy.ts';
import type { Proposal, Strategy } from '../model/strategy.ts';
import type { LoadedProject } from '../library/loaded-project.ts';
import type { Phase, ProjectJob } from '../library/views/job.ts';
import { Budget } from './budget.ts';
import type { JobControl } from './job-control.ts';
import { openWorkers, type Workers } from '../workers/open-workers.ts';
import { rerouted } from './rerouted.ts';

const TICK_MS = 250;

export type Listener = (origin: string, steps: PlannedStep[], result: TestResult) => void;
export type SessionOptions = Omit<ProjectJob, 'projectId'>;

/** What the phases of one job share: its program's workers, its model and its time. */
export class Session {
  readonly store: Store;
  readonly subject: LoadedProject;
  readonly control: JobControl;
  readonly budget: Budget;
  readonly workers: Workers;
  /** The workers, keeping clear of excluded events and waiting during a pause. */
  readonly executor: Executor;
  /** Aborted by the tester, or by a fault such as a full disk. */
  readonly signal: AbortSignal;
  /** Also aborted when the budget ends. */
  readonly inBudget: AbortSignal;
  readonly notices: string[] = [];
  model = new ModelBuilder();
  /** Identifies the program's code, once it has started. */
  build = '';
  phase: Phase = 'starting';
  runId: number | undefined;
  totals: RunTotals = { tests: 0, events: 0, seconds: 0, failedTests: 0, infeasibleSteps: 0, bugs: 0 };
  readonly #listeners: Listener[] = [];
  readonly #chores: (() => void)[] = [];
  readonly #fault = new AbortController();
  readonly #timeUp = new AbortController();
  readonly #ticker: NodeJS.Timeout;
  #closing: Promise<void> | undefined;
  #stopWatching: (() => void) | undefined;

  constructor(store: Store, subject: LoadedProject, options: SessionOptions, control: JobControl) {
    this.store = store;
    this.subject = subject;
    this.control = control;
    this.budget = new Budget(options.budgetMs, options.startedAt ?? Date.now(), control.pause);
    this.signal = AbortSignal.any([control.signal, this.#fault.signal]);
    this.inBudget = AbortSignal.any([this.signal, this.#timeUp.signal]);
    setMaxListeners(0, this.signal, this.inBudget);

    const { program } = subject.settings;
    const impatient = { ...program, startTimeoutMs: Math.min(program.startTimeoutMs, this.budget.toStartMs) };
    const queue =
      options.queue === undefined ? undefined : { url: options.queue, notify: this.notify.bind(this) };
    // Coverage also tells where the program's code is, which identifies the build.
    this.workers = openWorkers(
      { ...subject.settings, program: impatient, coverage: true },
      options.workers,
      queue,
    );
    this.executor = rerouted(this.workers, async (test, signal) => {
      await control.pause.over;
      return this.workers.run(test, signal);
    });
    this.#ticker = setInterval(() => this.#tick(), TICK_MS);
  }

  /** Hears every test, with those that shrink a failure: a worker tells of a new event or line only once. */
  onResult(listener: Listener): void {
    this.#listeners.push(listener);
  }

  /** Calls `chore` a few times a second. If it throws, the job ends with that error. */
  onTick(chore: () => void): void {
    this.#chores.push(chore);
  }

  enter(phase: Phase): void {
    this.phase = phase;
    this.#tick();
  }

  notify(text: string): void {
    if (this.notices.includes(text)) return;
    this.notices.push(text);
    this.control.emit({ type: 'notice', text });
  }

  /** Takes in the result of a test that `drive` did not run. */
  hear(origin: string, steps: PlannedStep[], result: TestResult): void {
    this.model.absorb(result);
    this.#tell(origin, steps, result);
  }

  /**
   * Runs a strategy's tests until `enough` says so, and lets those under way finish within the budget.
   * Says whether the strategy ran out of tests.
   */
  async drive<P extends Proposal>(strategy: Strategy<P>, enough: () => boolean, executor = this.executor) {
    const turn = { over: false };
    await runStrategy<P>({
      strategy: {
        next: () => {
          turn.over ||= enough();
          return turn.over ? undefined : strategy.next();
        },
        hear: (proposal, result) => strategy.hear(proposal, result),
      },
      executor,
      model: this.model,
      deadline: this.budget.deadline,
      signal: this.inBudget,
      options: { failureFrame: true },
      pause: this.control.pause,
      onResult: ({ origin, steps }, result) => this.#tell(origin, this.model.plan(steps), result),
    });
    this.signal.throwIfAborted();
    return !turn.over && this.budget.leftMs > 0;
  }

  async close(): Promise<void> {
    clearInterval(this.#ticker);
    this.#stopWatching?.();
    await (this.#closing ??= this.executor.close());
  }

  #tell(origin: string, steps: PlannedStep[], result: TestResult): void {
    for (const listener of this.#listeners) listener(origin, steps, result);
  }

  #tick(): void {
    const { budget, control, runId, phase } = this;
    if (budget.leftMs <= 0) {
      this.#timeUp.abort(
        new UserError('The budget ended before the program was ready.', 'Give a larger budget.'),
      );
    }
    this.#followWatcher();
    try {
      for (const chore of this.#chores) chore();
    } catch (error) {
      this.#fault.abort(error);
    }
    const time = {
      paused: control.pause.paused,
      spentMs: budget.spentMs,
      leftMs: Math.max(0, budget.leftMs),
    };
    const progress = {
      runId,
      phase,
      ...time,
      modelEvents: this.model.events.length,
      totals: { ...this.totals },
      remoteWorkers: this.workers.remote,
    };
    control.emit({ type: 'progress', progress });
  }

  #followWatcher(): void {
    const { watched, emit } = this.control;
    if (watched) {
      this.#stopWatching ??= this.workers.watch((worker, picture) =>
        emit({ type: 'frame', worker, picture }),
      );
    } else {
      this.#stopWatching?.();
      this.#stopWatching = undefined;
    }
  }
}

export async function withSession<Result>(session: Session, work: (session: Session) => Promise<Result>) {
  try {
    return await work(session);
  } finally {
    await session.close();
  }
}
