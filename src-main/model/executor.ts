import type { ToolkitName } from './program.ts';
import type { TestCase, TestResult } from './test.ts';

/** What is known of a program once it has started. */
export interface ProgramInfo {
  toolkit: ToolkitName;
  /** A hash of the program's code and of its command's words. */
  build: string;
  /** The files and folders that its own code was loaded from, the main one first. */
  codeLocations: string[];
}

/** The queue between a run and its workers, on this machine or others. */
export interface Executor {
  /** How many tests it can run at once. It may change in mid-run. */
  readonly capacity: number;
  /**
   * Runs a test to its end, trying again when it loses a worker. Rejects with a `WorkerLostError` when
   * every try did, with another `UserError` when the program cannot be tested at all, and with the
   * signal's reason when aborted.
   */
  run(test: TestCase, signal?: AbortSignal): Promise<TestResult>;
  /** Valid after the first test. Every call gives the same answer. */
  describe(): Promise<ProgramInfo>;
  close(): Promise<void>;
}
