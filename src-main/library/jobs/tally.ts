import type { EngineEvent } from '../../engine/events.ts';
import type { Phase, RunTotals, WorkerTime } from '../../model/run.ts';
import { overheadMs, totalMs } from '../../model/test.ts';

export const NO_TOTALS: RunTotals = {
  tests: 0,
  events: 0,
  seconds: 0,
  failedTests: 0,
  infeasibleSteps: 0,
  bugs: 0,
};
const NO_TIME: WorkerTime = { starting: 0, steps: 0, shrinking: 0, idle: 0 };

/** Adds the engine's events up to what a job has done so far. */
export class Tally {
  readonly totals: RunTotals;
  phase: Phase = 'starting';
  modelEvents = 0;
  readonly #countedPhase: Phase;
  readonly #time: WorkerTime;
  #countedUpToMs = 0;
  #workerSeconds: number;

  /** `countedPhase` is the one whose tests the job is for. A resumed run goes on from its `earlier` totals. */
  constructor(countedPhase: Phase, earlier = NO_TOTALS) {
    this.#countedPhase = countedPhase;
    this.#time = { ...(earlier.workerTime ?? NO_TIME) };
    this.#workerSeconds = this.#busySeconds + this.#time.idle;
    this.totals = { ...earlier, workerTime: this.#time };
  }

  get #busySeconds(): number {
    return this.#time.starting + this.#time.steps + this.#time.shrinking;
  }

  /** Counts the time up to `spentMs` as part of the present phase. */
  advance(spentMs: number, workers: number): void {
    const ms = spentMs - this.#countedUpToMs;
    this.#countedUpToMs = spentMs;
    if (this.phase === this.#countedPhase)
      this.totals.seconds = Math.round(this.totals.seconds * 1000 + ms) / 1000;
    this.#workerSeconds += (ms * workers) / 1000;
    this.#time.idle = Math.max(0, this.#workerSeconds - this.#busySeconds);
  }

  hear(event: EngineEvent): void {
    const { totals } = this;
    if (event.type === 'phase') this.phase = event.phase;
    if (event.type === 'coverage') totals.coverage = event.totals;
    if (event.type === 'result') {
      const { phase, result } = event.test;
      this.modelEvents = event.modelEvents;
      totals.inputs = (totals.inputs ?? 0) + result.inputs;
      this.#time[phase === 'shrinking' ? phase : 'starting'] +=
        (overheadMs(result) - (result.aheadMs ?? 0)) / 1000;
      this.#time[phase === 'shrinking' ? phase : 'steps'] += totalMs(result.performed) / 1000;
    }
    if (event.type === 'counted') {
      const { inputs, findings, outcomes } = event.result;
      totals.tests++;
      totals.events += inputs;
      totals.failedTests += Number(findings.length > 0);
      totals.infeasibleSteps += outcomes.filter((outcome) => outcome !== 'done').length;
    }
    if (event.type === 'insights' && event.insights.partitions?.length) {
      const { partitions } = event.insights;
      const sum = (count: 'total' | 'feasible' | 'covered') =>
        partitions.reduce((all, { tuples }) => all + tuples[count], 0);
      totals.tuples = { total: sum('total'), feasible: sum('feasible'), covered: sum('covered') };
    }
  }
}
