import { signatureOf } from '../bugs/cause.ts';
import { differencesBetween, keyOf, statesOf } from '../bugs/state-difference.ts';
import type { GuiState, TestResult } from '../model/test.ts';

export interface Divergence {
  /** The index of the performed step, or -1 for the start. */
  after: number;
  /** How many planned steps it takes to see it. */
  steps: number;
  /** What differs: keys of widgets' properties, or `COURSE`. */
  aspects: string[];
}

/** The runs took different steps, or ended in different ways. */
export const COURSE = 'course';

const states = new WeakMap<TestResult, GuiState[]>();

/** A run is compared many times. */
function keptStatesOf(result: TestResult): GuiState[] {
  const kept = states.get(result) ?? statesOf(result);
  states.set(result, kept);
  return kept;
}

/** What failed after `steps` steps, and how the test ended if that was its end. */
function courseAt({ ended, findings, performed }: TestResult, steps: number): string {
  const failures = findings.filter(({ after }) => after === steps - 1).map(signatureOf);
  return [steps === performed.length && ended !== 'completed' ? ended : '', ...failures].join(' ');
}

/**
 * Where two runs of a test first differ, by the crash and state oracles, in an aspect that is not masked.
 * `other` may have been given fewer steps.
 */
export function firstDifference(
  reference: TestResult,
  other: TestResult,
  masks: Set<string>,
): Divergence | undefined {
  const [expected, actual] = [keptStatesOf(reference), keptStatesOf(other)];
  for (let at = 0; at <= other.performed.length; at++) {
    const step = other.performed[at - 1];
    const steps = (step?.planned ?? -1) + 1;
    const isOnCourse =
      reference.performed[at - 1]?.event === step?.event && courseAt(reference, at) === courseAt(other, at);
    if (!isOnCourse) return { after: at - 1, steps, aspects: [COURSE] };
    const [was, is] = [expected[at], actual[at]];
    const aspects =
      was && is
        ? differencesBetween(was, is)
            .map(keyOf)
            .filter((key) => !masks.has(key))
        : [];
    if (aspects.length > 0) return { after: at - 1, steps, aspects };
  }
  return undefined;
}
