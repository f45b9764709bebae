import type { OracleSettings } from '../model/finding.ts';
import type { Program } from '../model/program.ts';
import type { PlannedStep, TestCase, TestResult } from '../model/test.ts';

/** What stays the same for every test that a worker runs. */
export interface WorkerSettings {
  program: Program;
  /** Performed after every start, before the test's own steps. */
  setUp: PlannedStep[];
  oracles: OracleSettings;
  /** Measure code coverage, where the toolkit can. */
  coverage: boolean;
}

/** The queue between a run and its workers, on this machine or others. */
export interface Executor {
  /** How many tests it can run at once. It may change in mid-run. */
  readonly capacity: number;
  /**
   * Runs a test to its end, retrying when a worker or its display dies. Rejects with a `Problem`
   * when the program cannot be tested, and with the signal's reason when aborted.
   */
  run(test: TestCase, signal?: AbortSignal): Promise<TestResult>;
  close(): Promise<void>;
}
