import type { Step } from '../model/event.ts';
import type { JournalEntry } from '../model/run.ts';
import type { PlannedStep, TestResult } from '../model/test.ts';

export function keyOfSteps(steps: PlannedStep[]): string {
  return JSON.stringify(steps.map(({ event, value, check }) => [event, value, ...(check?.choices ?? [])]));
}

/**
 * The tests that a killed run finished after its last checkpoint. The restored strategy knows nothing of
 * them and may ask for them again; it then gets the stored result, and no worker runs them twice.
 */
export class Journal {
  readonly #entries: Map<string, JournalEntry>;
  readonly #results: WeakSet<TestResult>;

  constructor(entries: JournalEntry[]) {
    this.#entries = new Map(entries.map((entry) => [keyOfSteps(entry.steps), entry]));
    this.#results = new WeakSet(entries.map(({ result }) => result));
  }

  /** What the strategy has not heard yet, and a checkpoint therefore does not hold. */
  get unasked(): JournalEntry[] {
    return [...this.#entries.values()];
  }

  take(steps: Step[]): TestResult | undefined {
    const key = keyOfSteps(steps);
    const entry = this.#entries.get(key);
    this.#entries.delete(key);
    return entry?.result;
  }

  /** Whether the result is from the journal, and so has been counted already. */
  holds(result: TestResult): boolean {
    return this.#results.has(result);
  }
}
