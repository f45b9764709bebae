import { isPlaceless } from '../../bugs/cause.ts';
import type { Confirmation } from '../../bugs/disposition.ts';
import { type Failure, failureIn } from '../../bugs/failure.ts';
import { identityOf } from '../../bugs/identity.ts';
import { replayVerdict } from '../../bugs/replay-verdict.ts';
import { mayBeSlowWork } from '../../bugs/status.ts';
import type { TestCase } from '../../model/test.ts';
import { replayTest } from '../replay.ts';
import { type ShrinkContext, type Shrunk, shrink } from './shrink.ts';

/** A failure, shrunk and tried in new processes. Once it has reproduced, `result` has the film. */
export interface Investigation extends Shrunk, Confirmation {}

export interface InvestigationContext extends ShrinkContext {
  /** The design's limit, by which the hangs were found. */
  hangMs: number;
  /** How long a try may wait for a program that does not answer. */
  patienceMs(): number;
}

export function untried(failure: Failure, minimal = false): Investigation {
  return { ...failure, minimal, tries: 0, reproductions: 0, passes: 0, onlyWarm: failure.result.warm };
}

/** One more try in a new process, as its replay file would be run. One that is abandoned does not count. */
export async function tryAgain(found: Investigation, context: InvestigationContext): Promise<Investigation> {
  const { finding, steps } = found;
  const anywhere = isPlaceless(finding) && { site: '' };
  const expected = { ...identityOf(finding, found.result, ''), ...anywhere, delayMs: finding.delayMs };
  const film = found.reproductions === 0;
  const hangMs = mayBeSlowWork(finding) ? context.patienceMs() : undefined;
  const result = await context.run({ ...replayTest({ steps, expected }), film, failureFrame: film, hangMs });
  if (!result) return found;

  const verdict = replayVerdict({ steps, expected }, result, '');
  const tried = { ...found, tries: found.tries + 1 };
  // The looks at a busy thread differ from one freeze to the next.
  const froze =
    verdict.kind === 'other-failure' && verdict.finding.kind === 'hang' && finding.kind === 'hang';
  if (verdict.kind === 'reproduced' || froze) {
    const filmed = film && failureIn({ steps, result }, verdict.finding, context.model);
    return { ...tried, ...filmed, reproductions: found.reproductions + 1, onlyWarm: false };
  }
  if (verdict.kind !== 'passed') return tried;
  const longestMs = Math.max(0, ...result.performed.map(({ ms }) => ms));
  const wasSlow = mayBeSlowWork(finding) && longestMs > context.hangMs / 2;
  return { ...tried, passes: found.passes + 1, ...(wasSlow && { slowMs: longestMs }) };
}

/** Where every start is cold, the last candidate that shrinking took was itself a try in a new process. */
async function shrinkAndConfirm(failure: Failure, context: InvestigationContext): Promise<Investigation> {
  const shrunk = await shrink(failure, context);
  const { result, finding, minimal } = shrunk;
  const found = { ...untried(shrunk, minimal), onlyWarm: failure.result.warm && result.warm };
  const isConfirmed =
    result !== failure.result &&
    !result.warm &&
    !result.aged &&
    result.startFrame &&
    !mayBeSlowWork(finding) &&
    !finding.violation;
  return isConfirmed ? { ...found, tries: 1, reproductions: 1 } : tryAgain(found, context);
}

/** Shrinks a failure and tries the result. If that does not fail, falls back on the whole test. */
export async function investigate(failure: Failure, context: InvestigationContext): Promise<Investigation> {
  const short = await shrinkAndConfirm(failure, context);
  const isSettled = short.reproductions > 0 || short.tries === 0;
  if (isSettled || short.steps.length === failure.steps.length) return short;

  // What an earlier test left in the process may have stood in for steps that were removed.
  const whole = await tryAgain(untried(failure), context);
  if (whole.reproductions === 0) return whole.passes > 0 ? short : whole;
  const run = (test: TestCase) => context.run({ ...test, cold: true });
  const cold = await shrinkAndConfirm(whole, { ...context, run });
  return cold.reproductions > 0 ? cold : whole;
}

/** Goes on shrinking a confirmed failure, with time that others did not need. */
export async function shrinkFurther(
  found: Investigation,
  context: InvestigationContext,
): Promise<Investigation> {
  const shrunk = await shrink(found, context);
  if (shrunk.result === found.result) return { ...found, ...shrunk };
  const shorter = await tryAgain(untried(shrunk, shrunk.minimal), context);
  return shorter.reproductions > 0 ? shorter : found;
}
