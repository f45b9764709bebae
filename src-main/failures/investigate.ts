import type { TestResult } from '../model/test.ts';
import { type Failure, LINGER_MS, isFlaky, recurrence } from './failure.ts';
import { type ShrinkContext, type Shrunk, shrink, stepsOf } from './shrink.ts';

/** A failure, shrunk and tried in new processes. Once it has reproduced, `result` has the film. */
export interface Investigation extends Shrunk {
  tries: number;
  reproductions: number;
  /** Only a reused process has shown it, so what earlier tests left behind is the cause, not these steps. */
  leftOver: boolean;
}

const TRIES = 3;
const TRIES_WHEN_FLAKY = 6;
/** The rest of a failure's time is kept for confirming it. */
const SHRINKING_SHARE = 0.75;

/** Tries a failure in new processes. The first try is made however late it is, unless the signal has come. */
async function confirm(shrunk: Shrunk, context: ShrinkContext): Promise<Investigation> {
  const { executor, deadline, signal, options } = context;
  const found: Investigation = { ...shrunk, tries: 0, reproductions: 0, leftOver: false };
  // Every try of a hang waits out the whole limit.
  const wanted = () => (isFlaky(found) ? TRIES_WHEN_FLAKY : shrunk.finding.kind === 'hang' ? 1 : TRIES);
  const count = (result: TestResult) => {
    const finding = recurrence(shrunk, result, { late: true });
    found.tries++;
    if (finding && found.reproductions++ === 0) Object.assign(found, { finding, result });
  };
  try {
    do {
      const film = found.reproductions === 0;
      const test = {
        ...options,
        steps: shrunk.steps,
        cold: true,
        film,
        failureFrame: film,
        lingerMs: LINGER_MS,
      };
      const atOnce = Math.max(1, Math.min(executor.capacity, wanted() - found.tries));
      await Promise.all(Array.from({ length: atOnce }, () => executor.run(test, signal).then(count)));
      // A second miss in a row is the caller's cue to doubt the shrinking.
    } while (found.tries < (found.reproductions > 0 ? wanted() : 2) && Date.now() < deadline);
  } catch (error) {
    if (!signal?.aborted) throw error;
  }
  return found;
}

/** Shrinks a failure and confirms it. It aims to end by the deadline; only the signal cuts a test short. */
export async function investigate(failure: Failure, context: ShrinkContext): Promise<Investigation> {
  const sooner = () => Date.now() + (context.deadline - Date.now()) * SHRINKING_SHARE;
  const quick = await confirm(await shrink(failure, { ...context, deadline: sooner() }), context);
  if (quick.reproductions > 0 || quick.tries === 0) return quick;

  // Something that an earlier test left in the process may have stood in for steps that were removed.
  const whole = await confirm(
    { ...failure, steps: stepsOf(failure.result, context.model), minimal: false },
    context,
  );
  if (whole.reproductions === 0) {
    const tries = quick.tries + whole.tries;
    return { ...whole, tries, leftOver: whole.tries > 0 && failure.result.warm && quick.result.warm };
  }
  const options = { ...context.options, cold: true };
  const cold = await confirm(await shrink(whole, { ...context, options, deadline: sooner() }), context);
  return cold.reproductions > 0 ? cold : whole;
}

/**
 * Investigates each failure in turn, with an equal share of the time that is left. Whatever is still
 * running at the deadline is ended, and the failures not reached come back as they were.
 */
export async function investigateAll(
  failures: Failure[],
  context: ShrinkContext,
  onEach: (investigation: Investigation, index: number) => void,
): Promise<void> {
  const left = () => Math.max(0, Math.round(context.deadline - Date.now()));
  const signal = AbortSignal.any([AbortSignal.timeout(left()), ...(context.signal ? [context.signal] : [])]);
  // The quick ones go first, and leave what they do not use to the rest.
  const cost = ({ finding, result }: Failure) =>
    result.performed.length + (finding.kind === 'hang' ? 1000 : 0);
  const queue = [...failures.entries()].sort(([, a], [, b]) => cost(a) - cost(b));
  for (const [done, [index, failure]] of queue.entries()) {
    const deadline = Date.now() + left() / (queue.length - done);
    onEach(await investigate(failure, { ...context, deadline, signal }), index);
  }
}
