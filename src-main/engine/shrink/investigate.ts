import { type Doubt, doubtOf, type Tries } from '../../bugs/doubt.ts';
import { type Failure, isFlaky } from '../../bugs/failure.ts';
import { retry, type RetryContext } from './retry.ts';
import { type Shrunk, shrink, stepsOf } from './shrink.ts';

/** A failure, shrunk and tried in new processes. Once it has reproduced, `result` has the film. */
export interface Investigation extends Shrunk, Tries {
  /** Set at the end, if it is not to count as a bug. */
  doubt?: Doubt | undefined;
}

const TRIES = 3;
const TRIES_WHEN_FLAKY = 10;
/** The rest of the time is kept for confirming. */
const SHRINKING_SHARE = 0.6;
/** Confirming a hang takes more than its whole limit. */
const SHARE_WITH_HANGS = 0.35;

function untried(shrunk: Shrunk): Investigation {
  return { ...shrunk, tries: 0, reproductions: 0, leftOver: false };
}

/** Only the signal keeps a result from being tried, however late it is. */
async function shrinkAndConfirm(failure: Failure, context: RetryContext): Promise<Investigation> {
  const deadline = Date.now() + (context.deadline - Date.now()) * SHRINKING_SHARE;
  return retry(untried(await shrink(failure, { ...context, deadline })), context);
}

/** Tries what `failure` was shrunk to, and falls back on the whole of it. */
async function confirm(
  shrunk: Investigation,
  failure: Failure,
  context: RetryContext,
): Promise<Investigation> {
  const short = await retry(shrunk, context);
  if (short.reproductions > 0 || short.tries === 0 || short.slowMs !== undefined) return short;

  // Something that an earlier test left in the process may have stood in for steps that were removed.
  const steps = stepsOf(failure.result, context.model);
  const isSame = JSON.stringify(steps) === JSON.stringify(short.steps);
  const whole = await retry(isSame ? short : untried({ ...failure, steps, minimal: false }), context);
  if (whole.tries === 0) return short;
  if (whole.slowMs !== undefined) return whole;
  if (whole.reproductions === 0) {
    return { ...(isSame ? whole : short), leftOver: failure.result.warm && short.result.warm };
  }
  if (isSame) return whole;
  const cold = await shrinkAndConfirm(whole, { ...context, options: { ...context.options, cold: true } });
  return cold.reproductions > 0 ? cold : whole;
}

/** Goes on shrinking, with time that other failures did not need. */
async function secondLook(found: Investigation, context: RetryContext): Promise<Investigation> {
  const shorter = await shrinkAndConfirm(found, context);
  return shorter.reproductions > 0 ? shorter : found;
}

function wantsAnotherTry(found: Investigation): boolean {
  if (found.slowMs !== undefined) return false;
  // Every try of a hang waits out the whole limit.
  return found.tries < (isFlaky(found) ? TRIES_WHEN_FLAKY : found.finding.kind === 'hang' ? 1 : TRIES);
}

/**
 * Shrinks and confirms failures. Time goes first to a short sequence for each, then to one try of each,
 * then to sequences that are not yet minimal, and last to measuring how often each reproduces. Whatever is
 * still running at the deadline is ended. `onEach` hears every failure, and again when more is known.
 */
export async function investigateAll(
  failures: Failure[],
  context: RetryContext,
  onEach: (investigation: Investigation, index: number) => void,
): Promise<void> {
  const left = () => Math.max(0, Math.round(context.deadline - Date.now()));
  const signal = AbortSignal.any([AbortSignal.timeout(left()), ...(context.signal ? [context.signal] : [])]);
  // The quick ones go first, and leave what they do not use to the rest.
  const cost = ({ finding, result }: Failure) =>
    result.performed.length + (finding.kind === 'hang' ? 1000 : 0);
  const cases = failures
    .map((failure, index) => ({ index, failure, found: untried({ ...failure, minimal: false }) }))
    .sort((a, b) => cost(a.found) - cost(b.found));

  type Work = (each: (typeof cases)[number], context: RetryContext) => Promise<Investigation>;
  async function inTurn(isDue: (found: Investigation) => boolean, work: Work, { share = 1, lanes = 1 } = {}) {
    const end = Date.now() + left() * share;
    const due = cases.filter(({ found }) => isDue(found));
    const lane = async () => {
      for (let each; (each = due.shift());) {
        const deadline = Date.now() + (end - Date.now()) / Math.ceil((due.length + 1) / lanes);
        each.found = await work(each, { ...context, deadline, signal });
        // A flaky failure looks like a left-over until it has had all its tries.
        if (!each.found.leftOver) onEach(each.found, each.index);
      }
    };
    await Promise.all(Array.from({ length: lanes }, lane));
  }

  const always = () => true;
  const mayBeShorter = ({ minimal, reproductions }: Investigation) => !minimal && reproductions > 0;
  // Shrinking one failure keeps every worker busy. A try takes only one.
  const sideBySide = { lanes: Math.max(1, context.executor.capacity) };
  const share = failures.some(({ finding }) => finding.kind === 'hang') ? SHARE_WITH_HANGS : SHRINKING_SHARE;
  await inTurn(always, ({ failure }, timed) => shrink(failure, timed).then(untried), { share });
  await inTurn(always, ({ found, failure }, timed) => confirm(found, failure, timed), sideBySide);
  await inTurn(mayBeShorter, ({ found }, timed) => secondLook(found, timed));
  for (let round = 1; round < TRIES_WHEN_FLAKY && !signal.aborted; round++) {
    await inTurn(wantsAnotherTry, ({ found }, timed) => retry(found, timed), sideBySide);
  }
  for (const { found, index } of cases) {
    // A run that was stopped can be resumed, and then tries what it had not.
    const doubt = found.tries === 0 && context.signal?.aborted ? undefined : doubtOf(found);
    if (doubt) onEach({ ...found, doubt }, index);
  }
}
