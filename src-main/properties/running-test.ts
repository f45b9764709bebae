import type { Snapshot } from '../model/snapshot.ts';
import type { Infeasible, PerformedStep, Picture, PlannedStep, TestFinding } from '../model/test.ts';

export type StepOutcome = 'done' | Infeasible;

/** What checks need of the test that they are in. Its promises reject once the program cannot go on. */
export interface RunningTest {
  /** Whether it is a replay, which waits longer. */
  readonly strict: boolean;
  snapshot(): Snapshot;
  /** A hash of each canvas that nothing covers, by its path. */
  pixels(): Record<string, string>;
  /** The ids of the program's threads and timers that have yet to finish, where the toolkit can tell. */
  unfinished(): string[] | undefined;
  /** The screen, if the test is being filmed. */
  frame(): Picture | undefined;
  performed(): PerformedStep[];
  /** The index of the last step that was performed; -1 at the start. */
  lastStep(): number;
  /** Whether a step has led to a finding of any other kind. */
  hasFailed(): boolean;
  /** An `inserted` step is one that the test did not plan. */
  perform(step: PlannedStep, inserted: boolean): Promise<StepOutcome>;
  waitFor(isMet: () => boolean, ms: number): Promise<boolean>;
  report(finding: TestFinding): void;
}
