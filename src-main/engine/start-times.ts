import { overheadMs, type TestResult } from '../model/test.ts';

const KEPT = 3;

/** The least of the last few, since a test's overhead may also hold a wait for a late failure. */
function least(timesMs: number[]): number {
  return timesMs.length === 0 ? 0 : Math.min(...timesMs);
}

/** What it takes to start the program for a test. */
export class StartTimes {
  #all: number[] = [];
  #cold: number[] = [];

  /** Nought until there have been a few, since the first start is by far the slowest. */
  get usualMs(): number {
    return this.#all.length < KEPT ? 0 : least(this.#all);
  }

  get coldMs(): number {
    return least(this.#cold);
  }

  add(result: TestResult): void {
    this.#all = [...this.#all, overheadMs(result)].slice(-KEPT);
    if (!result.warm) this.#cold = [...this.#cold, overheadMs(result)].slice(-KEPT);
  }
}
