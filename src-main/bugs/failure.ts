import type { Finding } from '../model/finding.ts';
import type { PlannedStep, TestResult } from '../model/test.ts';
import { causeOf, isPlaceless, sameCause } from './cause.ts';

/** A finding with the test that showed it. */
export interface Failure {
  finding: Finding;
  steps: PlannedStep[];
  result: TestResult;
}

/** Long enough for a background thread or a short timer that the last step set off. */
export const LINGER_MS = 1500;
/** Slow work that passes for a hang this soon has another stack, and a long wait confirms the result. */
export const QUICK_HANG_MS = 1200;

/** The finding, if any, by which another test of the same build has failed in the same way. */
export function recurrence(failure: Failure, result: TestResult, { late = false } = {}): Finding | undefined {
  const cause = causeOf(failure.finding, failure.result.performed);
  // A failure that comes late has nothing to do with the step that it happened to follow.
  const anywhere = late && isPlaceless(failure.finding);
  return result.findings.find((finding) =>
    sameCause(anywhere ? { ...cause, site: '' } : cause, causeOf(finding, result.performed)),
  );
}

/** The steps that a tester would count: not those that only open a menu or window, unless that is what failed. */
export function essentialSteps<T extends { reaching: boolean }>(performed: T[]): T[] {
  return performed.filter(({ reaching }, index) => !reaching || index === performed.length - 1);
}

export function lengthOf({ performed }: { performed: { reaching: boolean }[] }): number {
  return essentialSteps(performed).length;
}

export function isFlaky({ tries, reproductions }: { tries: number; reproductions: number }): boolean {
  return reproductions < tries;
}
