import type { JournalEntry } from '../../db/records.ts';
import type { Step } from '../model/event.ts';
import type { TestResult } from '../model/test.ts';
import type { Executor } from '../model/executor.ts';
import { rerouted } from './rerouted.ts';

function keyOf(steps: Step[]): string {
  return JSON.stringify(steps.map(({ event, value }) => [event, value]));
}

/**
 * The tests that a killed run finished after its last checkpoint. The restored strategy knows nothing of
 * them and may ask for them again; it then gets the stored result, and no worker runs them twice.
 */
export class Journal {
  readonly #entries: Map<string, JournalEntry>;
  readonly #recalled: WeakSet<TestResult>;

  constructor(entries: JournalEntry[]) {
    this.#entries = new Map(entries.map((entry) => [keyOf(entry.steps), entry]));
    this.#recalled = new WeakSet(entries.map(({ result }) => result));
  }

  /** What the strategy has not heard yet, and a checkpoint therefore does not hold. */
  get unasked(): JournalEntry[] {
    return [...this.#entries.values()];
  }

  /** Whether the result is from the journal, and so has been counted already. */
  isRecalled(result: TestResult): boolean {
    return this.#recalled.has(result);
  }

  /** The executor, with the journal asked first. */
  before(executor: Executor): Executor {
    return rerouted(executor, async (test, signal) => {
      const key = keyOf(test.steps);
      const entry = this.#entries.get(key);
      this.#entries.delete(key);
      return entry?.result ?? executor.run(test, signal);
    });
  }
}
