import type { Failure } from '../bugs/failure.ts';
import type { OracleSettings } from '../model/finding.ts';
import { bareStep } from '../model/model-builder.ts';
import type { PlannedStep, TestResult } from '../model/test.ts';
import type { TestingStrategy } from '../strategies/testing-strategy.ts';
import type { Journal } from './journal.ts';
import type { Run } from './run.ts';
import { RunningPhase } from './running-phase.ts';

const CHECKPOINT_MS = 2000;
/** A large model takes a while to store, so checkpoints are spaced to take this share of the time at most. */
const CHECKPOINT_SHARE = 0.02;
/** In a long run, a failure waits no longer than this to be shrunk. */
const TURN_MS = 120_000;
const LEAST_SHRINKING_MS = 7000;
/** How much of the shrinking may be left until after the budget. */
const AFTER_BUDGET_MS = 22_000;
const MAX_SHRINKING_SHARE = 1 / 3;

export interface TestingParts {
  strategy: TestingStrategy;
  journal: Journal;
  /** Stores, in the checkpoint's transaction, what a resumed run needs. */
  saveState(): void;
}

/** About what a failure takes to shrink and confirm: some runs of its test, and a hang's wait for two of them. */
function shrinkingMs({ finding, result }: Failure, { hangMs }: OracleSettings): number {
  return Math.max(LEAST_SHRINKING_MS, 5 * result.ms + (finding.kind === 'hang' ? 2 * hangMs : 0));
}

/** Runs a strategy for the rest of the budget, by turns with shrinking what it finds. */
export class Testing {
  readonly #run: Run;
  readonly #parts: TestingParts;
  readonly #phase: RunningPhase;
  #checkpointAt = Date.now() + CHECKPOINT_MS;

  constructor(run: Run, parts: TestingParts) {
    const { session } = run;
    this.#run = run;
    this.#parts = parts;
    this.#phase = new RunningPhase(run);
    session.onResult((origin, steps, result) => {
      if (session.phase === 'testing' && !parts.journal.isRecalled(result))
        this.#record(origin, steps, result);
    });
    session.onTick(() => {
      if (session.phase !== 'testing') return;
      this.#noteStatus();
      if (Date.now() >= this.#checkpointAt) this.checkpoint();
    });
  }

  async carryOn(): Promise<void> {
    const { session, bugs } = this.#run;
    const { budget } = session;
    const { strategy, journal } = this.#parts;
    const maxReserveMs = budget.leftMs * MAX_SHRINKING_SHARE;
    const neededMs = () =>
      bugs.pending
        .values()
        .reduce((ms, failure) => ms + shrinkingMs(failure, session.subject.settings.oracles), 0);
    const reserveMs = () => Math.min(maxReserveMs, neededMs() - AFTER_BUDGET_MS);
    for (let exhausted = false; !exhausted && budget.leftMs > 0;) {
      const turnEnd = budget.spentMs + TURN_MS;
      const enough = () => bugs.pending.size > 0 && (budget.spentMs > turnEnd || budget.leftMs < reserveMs());
      session.enter('testing');
      exhausted = await this.#phase.time(() =>
        session.drive(strategy, enough, journal.before(session.executor)),
      );
      this.checkpoint();
      await this.#run.investigate();
    }
  }

  checkpoint(): void {
    const { id, session, insights } = this.#run;
    const { store } = session;
    const began = Date.now();
    this.#noteStatus();
    store.transaction(() => {
      this.#parts.saveState();
      store.tests.clearJournal(id);
      for (const entry of this.#parts.journal.unasked) store.tests.addToJournal(id, entry);
      for (const { name } of insights.partitions) {
        const heatMap = this.#parts.strategy.heatMap(name);
        if (heatMap) store.runs.putDocument(id, `heat map of ${name}`, heatMap);
      }
    });
    this.#checkpointAt = Date.now() + Math.max(CHECKPOINT_MS, (Date.now() - began) / CHECKPOINT_SHARE);
  }

  #record(origin: string, steps: PlannedStep[], result: TestResult): void {
    const { id, session } = this.#run;
    const windows = result.windows.map((window) => ({ ...window, portrait: undefined }));
    session.store.transaction(() => {
      this.#phase.count(origin, steps, result);
      session.store.tests.addToJournal(id, {
        steps: steps.map(bareStep),
        result: { ...result, windows, failureFrame: undefined },
      });
    });
  }

  #noteStatus(): void {
    const { partitions, learned } = this.#parts.strategy.status();
    Object.assign(this.#run.insights, { partitions, learnedRules: learned });
    const sum = (count: 'total' | 'feasible' | 'covered') =>
      partitions.reduce((all, { tuples }) => all + tuples[count], 0);
    if (partitions.length === 0) return;
    this.#run.session.totals.tuples = {
      total: sum('total'),
      feasible: sum('feasible'),
      covered: sum('covered'),
    };
  }
}
