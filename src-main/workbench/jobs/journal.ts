import type { JournalEntry } from '../../../db/records.ts';
import type { Step } from '../../model/event.ts';
import type { TestResult } from '../../model/test.ts';
import type { Executor } from '../../run/executor.ts';
import { rerouted } from './rerouted.ts';

function keyOf(steps: Step[]): string {
  return JSON.stringify(steps.map(({ event, value }) => [event, value]));
}

/**
 * The tests that a killed run finished after its last checkpoint. The restored strategy knows nothing of
 * them and may ask for them again; it then gets the stored result, and no worker runs them twice.
 */
export class Journal {
  readonly #results: Map<string, TestResult>;
  readonly #recalled: WeakSet<TestResult>;

  constructor(entries: JournalEntry[]) {
    this.#results = new Map(entries.map(({ steps, result }) => [keyOf(steps), result]));
    this.#recalled = new WeakSet(this.#results.values());
  }

  /** Whether the result is from the journal, and so has been counted already. */
  isRecalled(result: TestResult): boolean {
    return this.#recalled.has(result);
  }

  recall(steps: Step[]): TestResult | undefined {
    const key = this.#results.size > 0 ? keyOf(steps) : '';
    const result = this.#results.get(key);
    this.#results.delete(key);
    return result;
  }

  before(executor: Executor): Executor {
    return rerouted(executor, async (test, signal) => this.recall(test.steps) ?? executor.run(test, signal));
  }
}
