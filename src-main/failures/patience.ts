import type { TestResult } from '../model/test.ts';
import type { Failure } from './failure.ts';

/** Only waiting tells a frozen thread from slow work, so a hang is confirmed with up to this many of its limits. */
const MOST_LIMITS = 3;
/** A try that is cut off shows nothing, so some time is spared. */
const WAITING_SHARE = 0.85;
const COLD_START_MS = 1500;

function longestStepMs({ performed }: TestResult): number {
  return Math.max(0, ...performed.map(({ ms }) => ms));
}

/** How long a try of `shrunk` can wait for an answer, and still end within `leftMs`. */
export function patienceMs(first: Failure, shrunk: Failure, hangMs: number, leftMs: number): number {
  // A limit counts only the program's own time, which a busy machine stretches.
  const stretch = Math.max(1, longestStepMs(first.result) / hangMs);
  const leadMs = COLD_START_MS + shrunk.result.ms - longestStepMs(shrunk.result);
  const affordable = Math.round(((leftMs - leadMs) * WAITING_SHARE) / stretch);
  return Math.min(MOST_LIMITS * hangMs, Math.max(hangMs, affordable));
}

/** How long the work took, if a test that did not hang shows what was taken for a hang. */
export function slowWorkMs(result: TestResult, hangMs: number): number | undefined {
  const ms = longestStepMs(result);
  return result.findings.length === 0 && ms > hangMs / 2 ? ms : undefined;
}
