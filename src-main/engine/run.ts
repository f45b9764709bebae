import { release, type } from 'node:os';
import type { RunInsights, RunRecord, RunSettings, RunState } from '../../db/records.ts';
import { investigateAll } from './shrink/investigate.ts';
import { stepsOf } from './shrink/shrink.ts';
import { noInsights } from '../library/runs.ts';
import { BugTracker } from './bug-tracker.ts';
import { Curves } from './curves.ts';
import { rerouted } from './rerouted.ts';
import type { Session } from './session.ts';

/** The promise is 30 s, winding up included. */
const OVERRUN_MS = 26_000;
const SIGN_OF_LIFE_MS = 10_000;
const MAX_SHRINKING_MS = 180_000;

/** A session that is on the record: its totals, curves and bugs are stored as they come. */
export class Run {
  readonly session: Session;
  readonly bugs: BugTracker;
  readonly insights: RunInsights;
  readonly #record: RunRecord;
  readonly #curves: Curves;
  readonly #spentBeforeMs: number;

  static begin(session: Session, settings: RunSettings): Run {
    const { store, subject, totals } = session;
    const [projectId, revisionId, now] = [subject.project.id, subject.revision.id, Date.now()];
    const alive = { processId: process.pid, aliveAt: now, state: 'running' } as const;
    const record = store.runs.add({
      projectId,
      revisionId,
      settings,
      totals,
      startedAt: now,
      spentMs: 0,
      ...alive,
    });
    return new Run(session, record);
  }

  constructor(session: Session, record: RunRecord) {
    const { store, subject, control } = session;
    this.session = session;
    this.#record = { ...record, state: 'running', problem: undefined, processId: process.pid };
    this.#spentBeforeMs = record.spentMs;
    this.#curves = new Curves(store.runs.document(record.id, 'samples'));
    this.insights = store.runs.document(record.id, 'insights') ?? noInsights();
    this.bugs = new BugTracker({
      store,
      projectId: record.projectId,
      runId: record.id,
      settings: subject.settings,
      build: () => session.build,
      onBug: (bug) => control.emit({ type: 'bug', bug: { ...bug } }),
    });
    for (const finding of this.insights.setApart) this.bugs.putAside(finding);
    session.notices.push(...this.insights.notices);
    session.runId = record.id;
    session.totals = record.totals;
    session.onResult((origin, _steps, result) => {
      // Shrinking waits less for a hang, and would take slow work for one.
      if (origin === 'shrink') return;
      for (const finding of result.suppressed) this.bugs.putAside(finding);
      for (const finding of result.findings)
        this.bugs.record({ finding, steps: stepsOf(result, session.model), result });
      session.totals.bugs = this.bugs.openBugs;
    });
    session.onTick(() => {
      const silent = Date.now() - this.#record.aliveAt > SIGN_OF_LIFE_MS;
      if (this.#curves.isDue(this.#spentMs)) this.#sample();
      else if (silent) this.saveTotals();
    });
  }

  get id(): number {
    return this.#record.id;
  }

  get #spentMs(): number {
    return this.#spentBeforeMs + this.session.budget.spentMs;
  }

  /** Does the run's work, and records how it ended. Being stopped is no error. */
  async carryOut(work: () => Promise<void>, windUp?: () => unknown): Promise<{ runId: number }> {
    const { session } = this;
    const { store, control } = session;
    try {
      this.#save();
      await work()
        .catch((error: unknown) => {
          if (error !== control.signal.reason || session.build === '') throw error;
        })
        .finally(windUp);
      this.#end(control.signal.aborted ? 'stopped' : 'finished');
      return { runId: this.id };
    } catch (error) {
      try {
        // A program that never started leaves nothing to report on.
        if (session.build === '' && this.#spentBeforeMs === 0) store.runs.delete(this.id);
        else this.#end('failed', (error as Error).message);
      } catch {
        // A store that cannot be written to was the cause, and the first error says so.
      }
      throw error;
    }
  }

  saveTotals(): void {
    const totals = Object.assign(this.session.totals, { bugs: this.bugs.openBugs });
    this.session.store.runs.update(
      Object.assign(this.#record, { totals, spentMs: this.#spentMs, aliveAt: Date.now() }),
    );
  }

  /** Shrinks and confirms the pending failures. This alone may overrun the budget. */
  async investigate(): Promise<void> {
    const { session, bugs } = this;
    const { executor, model, budget, signal } = session;
    if (bugs.pending.size === 0) return;
    session.enter('shrinking');
    const ids = [...bugs.pending.keys()];
    const heard = rerouted(executor, async (test, testSignal) => {
      const result = await executor.run(test, testSignal);
      session.hear('shrink', test.steps, result);
      return result;
    });
    const deadline = Math.min(Date.now() + ids.length * MAX_SHRINKING_MS, budget.deadline + OVERRUN_MS);
    await investigateAll(
      [...bugs.pending.values()],
      { executor: heard, model, deadline, signal, hangMs: session.subject.settings.oracles.hangMs },
      (found, index) => {
        bugs.conclude(ids[index] ?? 0, found);
      },
    );
    signal.throwIfAborted();
  }

  #sample(): void {
    const sample = this.#curves.add(this.#spentMs, { ...this.session.totals, bugs: this.bugs.openBugs });
    this.#save();
    this.session.control.emit({ type: 'sample', sample });
  }

  #end(state: RunState, problem?: string): void {
    Object.assign(this.#record, { state, problem });
    this.#sample();
  }

  #save(): void {
    const { store, subject, workers, notices } = this.session;
    const { strategy, seed, budgetMs } = this.#record.settings;
    const environment = {
      Strategy: strategy,
      Seed: String(seed),
      Budget: `${Math.round(budgetMs / 1000)} s`,
      Workers: String(workers.capacity),
      Toolkit: workers.toolkit ?? 'not detected',
      System: `${type()} ${release()}`,
    };
    const { command } = subject.settings.program;
    store.transaction(() => {
      this.saveTotals();
      store.runs.putDocument(this.id, 'context', { command, source: subject.source, environment });
      store.runs.putDocument(this.id, 'samples', this.#curves.samples);
      store.runs.putDocument(this.id, 'insights', {
        ...this.insights,
        notices,
        setApart: [...this.bugs.setApart.values()],
      });
    });
  }
}
