import type { Step } from '../model/event.ts';
import { bareStep } from '../model/model-builder.ts';
import type { TestResult } from '../model/test.ts';
import type { Run } from './run.ts';

/** Counts the tests that a run is for, and their time. What prepares for them or follows is no part of it. */
export class RunningPhase {
  readonly #run: Run;
  #countedUpToMs = 0;

  constructor(run: Run) {
    this.#run = run;
  }

  async time<Result>(work: () => Promise<Result>): Promise<Result> {
    const { session } = this.#run;
    this.#countedUpToMs = session.budget.spentMs;

    try {
      return await work();
    } finally {
      this.#countTime();
    }
  }

  /** Stores the test and the new totals together, so that they agree whenever the process is killed. */
  count(origin: string, steps: Step[], { outcomes, ended, inputs, ms }: TestResult): void {
    const { id, session } = this.#run;
    const { store, totals } = session;
    const infeasible = outcomes.flatMap((outcome, index) => (outcome === 'done' ? [] : [index]));
    store.transaction(() => {
      store.tests.add(id, {
        origin,
        steps: steps.map(bareStep),
        infeasible,
        ended,
        inputs,
        ms: Math.round(ms),
      });
      totals.tests++;
      totals.events += inputs;
      totals.failedTests += Number(ended === 'failed');
      totals.infeasibleSteps += infeasible.length;
      this.#countTime();
      this.#run.saveTotals();
    });
  }

  #countTime(): void {
    const { budget, totals } = this.#run.session;
    const { spentMs } = budget;
    totals.seconds = Math.round(totals.seconds * 1000 + spentMs - this.#countedUpToMs) / 1000;
    this.#countedUpToMs = spentMs;
  }
}
