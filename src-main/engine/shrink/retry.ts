import type { TestOptions, TestResult } from '../../model/test.ts';
import { isDeadlock, type Tries } from '../../bugs/doubt.ts';
import { LINGER_MS, QUICK_HANG_MS, recurrence } from '../../bugs/failure.ts';
import type { ShrinkContext, Shrunk } from './shrink.ts';

export interface RetryContext extends ShrinkContext {
  /** The oracle's limit, by which the hangs were found. */
  hangMs: number;
}

type Tried = Shrunk & Tries;

/** Only waiting tells a frozen thread from slow work. These bound the wait, in the oracle's limits. */
const LEAST_LIMITS = 1.2;
const MOST_LIMITS = 3;
/** The rest is left for other failures. */
const WAITING_SHARE = 0.85;

function longestStepMs({ performed }: TestResult): number {
  return Math.max(0, ...performed.map(({ ms }) => ms));
}

/** Gives nothing if the signal ends the test. */
async function tryCold(
  found: Tried,
  context: RetryContext,
  extra: TestOptions = {},
): Promise<Tried | undefined> {
  const { executor, signal, options, hangMs } = context;
  const film = found.reproductions === 0;
  const test = { ...options, ...extra, cold: true, film, failureFrame: film, lingerMs: LINGER_MS };
  let result: TestResult;
  try {
    result = await executor.run({ ...test, steps: found.steps }, signal);
  } catch (error) {
    if (signal?.aborted) return undefined;
    throw error;
  }
  const finding = recurrence(found, result, { late: true });
  const tried = { ...found, tries: found.tries + 1 };
  if (finding) {
    return {
      ...tried,
      ...(film && { finding, result }),
      reproductions: found.reproductions + 1,
      leftOver: false,
    };
  }
  const ms = longestStepMs(result);
  const wasSlow = found.finding.kind === 'hang' && result.findings.length === 0 && ms > hangMs / 2;
  return wasSlow ? { ...tried, slowMs: ms } : tried;
}

/**
 * A busy machine stretches a wait beyond any estimate, and a test that is cut off has no stack or film.
 * So a short try gets those, and stands if a long one has had no answer by the time that it must end.
 */
async function outwait(found: Tried, context: RetryContext): Promise<Tried | undefined> {
  const { hangMs, deadline, signal } = context;
  const glimpse = await tryCold(found, context, { hangMs: QUICK_HANG_MS });
  if (!glimpse) return undefined;
  const recurred = glimpse.reproductions > found.reproductions;
  if (recurred && isDeadlock(glimpse.finding)) return glimpse;

  const began = Date.now();
  const leadMs = glimpse.result.ms - longestStepMs(glimpse.result);
  const waitMs = Math.max(leadMs + LEAST_LIMITS * hangMs, (deadline - began) * WAITING_SHARE);
  const cutOff = AbortSignal.any([AbortSignal.timeout(Math.round(waitMs)), ...(signal ? [signal] : [])]);
  const waited = await tryCold(found, { ...context, signal: cutOff }, { hangMs: MOST_LIMITS * hangMs });
  return waited ?? (recurred && Date.now() - began >= leadMs + hangMs ? glimpse : undefined);
}

/** One more try in a new process. One that the signal ends too soon does not count. */
export async function retry(found: Tried, context: RetryContext): Promise<Tried> {
  return (await (found.finding.kind === 'hang' ? outwait : tryCold)(found, context)) ?? found;
}
