import type { CheckTally } from '../model/check.ts';
import type { Step } from '../model/event.ts';
import type { Snapshot } from '../model/snapshot.ts';
import type { ChoiceSource } from './choices.ts';

export interface CheckInfo {
  name: string;
  kind: 'invariant' | 'property';
  place: string;
}

export type CheckVerdict =
  | { kind: 'held' }
  | { kind: 'violated'; message: string; place: string; expected: string; actual: string }
  /** Its `when` did not hold, or it lacked a widget or a step. */
  | { kind: 'passed-over'; obstacle: string }
  | { kind: 'broken'; mistake: string };

export interface CheckOutcome extends Pick<CheckTally, 'asked'> {
  verdict: CheckVerdict;
  choices: number[];
}

/** What the thread that runs the tester's code answers. */
export interface ThreadFunctions {
  load(path: string): Promise<{ checks: CheckInfo[] } | { mistake: string }>;
  show(snapshot: Snapshot): void;
  run(name: string, source: ChoiceSource): Promise<CheckOutcome>;
}

export interface HostFunctions {
  /** Shows the screen that follows. Gives why the step could not be done, if it could not. */
  perform(step: Step): Promise<string | undefined>;
}
