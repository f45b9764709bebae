import { release, type } from 'node:os';
import type { RunRecord } from '../../../db/records.ts';
import type { Store } from '../../../db/store.ts';
import { isOpen } from '../../bugs/status.ts';
import type { BugStore } from '../../engine/bug-store.ts';
import type { EngineEvent } from '../../engine/events.ts';
import { bareStep } from '../../model/model-builder.ts';
import type { RunInsights, RunState } from '../../model/run.ts';
import type { LoadedProject } from '../loaded-project.ts';
import { noInsights } from '../run-state.ts';
import { Curves } from './curves.ts';
import type { JobTools } from './job-work.ts';
import { bugStoreOf } from './run-bugs.ts';
import { Tally } from './tally.ts';
import type { Recorder } from './with-engine.ts';

const SIGN_OF_LIFE_MS = 10_000;

/** Stores a run's events as they come, so that a kill at any moment leaves a record that agrees with itself. */
export class RunRecorder implements Recorder {
  readonly tally: Tally;
  readonly bugs: BugStore;
  readonly insights: RunInsights;
  hasStarted = false;
  readonly #store: Store;
  readonly #tell: JobTools['control']['emit'];
  readonly #project: LoadedProject;
  readonly #record: RunRecord;
  readonly #curves: Curves;
  readonly #spentBeforeMs: number;

  constructor({ store, control }: JobTools, project: LoadedProject, record: RunRecord) {
    this.#store = store;
    this.#tell = control.emit;
    this.#project = project;
    this.tally = new Tally(record.settings.strategy === 'explore' ? 'exploring' : 'testing', record.totals);
    this.#record = {
      ...record,
      state: 'running',
      problem: undefined,
      processId: process.pid,
      totals: this.tally.totals,
    };
    this.#spentBeforeMs = record.spentMs;
    this.#curves = new Curves(store.runs.document(record.id, 'samples'));
    this.insights = store.runs.document(record.id, 'insights') ?? noInsights();
    this.bugs = bugStoreOf(store, record.projectId, record.id, (id) => this.#noteBug(id));
    this.#saveContext('not detected');
  }

  get runId(): number {
    return this.#record.id;
  }

  hear(event: EngineEvent, spentMs: number): void {
    const { runs, coverage } = this.#store;
    const { gaps, notices } = this.insights;
    this.#record.spentMs = this.#spentBeforeMs + spentMs;
    if (event.type === 'started') this.#noteStart(event.program.toolkit);
    if (event.type === 'counted') this.#store.transaction(() => this.#saveTest(event));
    if (event.type === 'checkpoint') this.#store.transaction(() => this.#saveCheckpoint(event));
    if (event.type === 'coverage') this.#store.transaction(() => coverage.put(this.runId, event.changed));
    if (event.type === 'handlers') runs.putDocument(this.runId, 'handlers', event.handlers);
    if (event.type === 'insights') this.#saveInsights(event.insights);
    if (event.type === 'notice') this.#saveInsights({ notices: [...new Set([...notices, event.text])] });
    if (event.type === 'gap' && gaps.every(({ explanation }) => explanation !== event.gap.explanation)) {
      this.#saveInsights({ gaps: [...gaps, event.gap] });
    }
  }

  tick(spentMs: number): void {
    this.#record.spentMs = this.#spentBeforeMs + spentMs;
    if (this.#curves.isDue(this.#record.spentMs)) this.#sample();
    else if (Date.now() - this.#record.aliveAt > SIGN_OF_LIFE_MS) this.#saveRecord();
  }

  end(state: RunState, problem?: string): void {
    Object.assign(this.#record, { state, problem });
    this.#sample();
  }

  #noteStart(toolkit: string): void {
    this.hasStarted = true;
    this.#saveContext(toolkit);
  }

  #noteBug(id: number): void {
    const judged = this.#store.bugs.judgedBy(this.runId);
    const bug = judged.find((each) => each.id === id);
    this.tally.totals.bugs = judged.filter(isOpen).length;
    if (bug) this.#tell({ type: 'bug', bug });
  }

  #sample(): void {
    const sample = this.#curves.add(this.#record.spentMs, this.tally.totals);
    this.#store.transaction(() => {
      this.#saveRecord();
      this.#store.runs.putDocument(this.runId, 'samples', this.#curves.samples);
    });
    this.#tell({ type: 'sample', sample });
  }

  #saveRecord(): void {
    this.#store.runs.update(Object.assign(this.#record, { aliveAt: Date.now() }));
  }

  #saveContext(toolkit: string): void {
    const { strategy, seed, budgetMs, workers } = this.#record.settings;
    const environment = {
      Strategy: strategy,
      Seed: String(seed),
      Budget: `${Math.round(budgetMs / 1000)} s`,
      Workers: String(workers),
      Toolkit: toolkit,
      System: `${type()} ${release()}`,
    };
    const { settings, source } = this.#project;
    this.#saveRecord();
    this.#store.runs.putDocument(this.runId, 'context', {
      command: settings.program.command,
      source,
      environment,
    });
  }

  #saveInsights(changes: Partial<RunInsights>): void {
    this.#store.runs.putDocument(this.runId, 'insights', Object.assign(this.insights, changes));
  }

  #saveTest({ origin, steps: planned, result, journaled }: EngineEvent & { type: 'counted' }): void {
    const { outcomes, findings, inputs, ms } = result;
    const steps = planned.map(bareStep);
    const infeasible = outcomes.flatMap((outcome, index) => (outcome === 'done' ? [] : [index]));
    const ended = findings.length > 0 ? 'failed' : result.ended;
    this.#store.tests.add(this.runId, { origin, steps, infeasible, ended, inputs, ms: Math.round(ms) });
    this.#saveRecord();
    if (!journaled) return;
    const windows = result.windows.map((window) => ({ ...window, portrait: undefined }));
    this.#store.tests.addToJournal(this.runId, {
      steps,
      result: { ...result, windows, failureFrame: undefined },
    });
  }

  #saveCheckpoint({ checkpoint, journal, heatMaps }: EngineEvent & { type: 'checkpoint' }): void {
    const { runs, tests } = this.#store;
    runs.putDocument(this.runId, 'checkpoint', checkpoint);
    tests.clearJournal(this.runId);
    for (const entry of journal) tests.addToJournal(this.runId, entry);
    for (const [name, heatMap] of heatMaps) runs.putDocument(this.runId, `heat map of ${name}`, heatMap);
  }
}
