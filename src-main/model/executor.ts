import type { TestCase, TestResult } from './test.ts';

/** The queue between a run and its workers, on this machine or others. */
export interface Executor {
  /** How many tests it can run at once. It may change in mid-run. */
  readonly capacity: number;
  /**
   * Runs a test to its end, retrying when a worker or its display dies. Rejects with a `UserError`
   * when the program cannot be tested, and with the signal's reason when aborted.
   */
  run(test: TestCase, signal?: AbortSignal): Promise<TestResult>;
  close(): Promise<void>;
}
