import type { Identity } from '../model/bug.ts';
import type { Difference } from '../model/finding.ts';
import type { Infeasible, PlannedStep, TestFinding, TestResult } from '../model/test.ts';
import { matchFinding } from './identity.ts';
import { differenceFinding, propertyOf, statesOf } from './state-difference.ts';

/** The failure that some steps are known to cause. */
export interface Expected extends Pick<Identity, 'signature' | 'message'>, Partial<Pick<Identity, 'build'>> {
  site?: string | undefined;
  difference?: Omit<Difference, 'actual'> | undefined;
  delayMs?: number | undefined;
  property?: string | undefined;
}

/** Steps to try again. Without `expected` they are a regression test, which any failure reproduces. */
export interface ReplayCase {
  steps: PlannedStep[];
  expected?: Expected | undefined;
}

export type ReplayVerdict =
  /** `ignored` is the expected failure, matched by a pattern in the design. */
  | { kind: 'reproduced' | 'ignored' | 'other-failure'; finding: TestFinding }
  /** The steps did not all run, so the replay says nothing of the bug. `step` counts from 0. */
  | { kind: 'blocked'; step: number; obstacle: Infeasible }
  | { kind: 'passed' };

/** No build has this name, so what is expected is matched as across builds. */
const UNKNOWN_BUILD = '?';

function lastingDifference({ expected }: ReplayCase, result: TestResult): TestFinding[] {
  const state = statesOf(result).at(-1);
  if (!expected?.difference || !state || result.ended !== 'completed') return [];
  const actual = propertyOf(state, expected.difference);
  if (actual === expected.difference.expected) return [];
  return [{ ...differenceFinding({ ...expected.difference, actual }), after: result.performed.length - 1 }];
}

function blockedBy(detail: string, step: number): ReplayVerdict {
  return { kind: 'blocked', step, obstacle: { reason: 'missing', detail } };
}

function firstBlocked({ steps }: ReplayCase, { outcomes, ended, suppressed }: TestResult) {
  for (const [step, obstacle] of outcomes.entries()) {
    if (obstacle !== 'done') return { kind: 'blocked', step, obstacle } satisfies ReplayVerdict;
  }
  if (ended === 'failed') {
    const detail = `The program could not go on: ${suppressed.at(-1)?.message ?? 'it failed'}.`;
    return blockedBy(detail, Math.max(0, Math.min(outcomes.length, steps.length - 1)));
  }
  if (outcomes.length === steps.length) return undefined;
  return blockedBy(ended === 'quit' ? 'The program had quit.' : 'There was no time left.', outcomes.length);
}

/** Steps cannot pass while a check is broken, or without a verdict from the check that they once failed. */
function unjudgedCheck({ expected }: ReplayCase, { checks = {} }: TestResult): string | undefined {
  const broken = Object.values(checks).find((tally) => tally.broken !== undefined)?.broken;
  const property = expected?.property;
  if (broken !== undefined || property === undefined || checks[property]?.tried) return broken;
  return `The check ${property} was never tried. ${checks[property]?.obstacle ?? 'The design does not have it.'}`;
}

/** What a test of `build` says of the failure that its steps are expected to cause. */
export function replayVerdict(
  replayed: ReplayCase,
  result: TestResult,
  build = UNKNOWN_BUILD,
): ReplayVerdict {
  const { expected, steps } = replayed;
  const blocked = firstBlocked(replayed, result);
  const findings = [...result.findings, ...(blocked ? [] : lastingDifference(replayed, result))];
  const known = expected && { build: '', ...expected, site: expected.site ?? '' };
  const finding = known ? matchFinding(known, findings, result, build) : findings[0];
  if (finding) return { kind: 'reproduced', finding };

  const hidden = known && matchFinding(known, result.suppressed, result, build);
  if (hidden?.suppression?.reason === 'ignored') return { kind: 'ignored', finding: hidden };
  // A failure at the start that the program survived took nothing from the steps.
  const other = findings.findLast(({ after }) => after >= 0 || result.ended === 'failed');
  if (other) return { kind: 'other-failure', finding: other };
  if (blocked) return blocked;
  const unjudged = unjudgedCheck(replayed, result);
  if (unjudged !== undefined) return blockedBy(unjudged, Math.max(0, steps.length - 1));
  // To turn bad input down is the usual way to mend a crash, but a lack of the sandbox mends nothing.
  if (!hidden || hidden.suppression?.reason === 'refused-input') return { kind: 'passed' };
  return blockedBy(`It was set apart: ${hidden.message}.`, Math.max(0, steps.length - 1));
}
