import { type Failure, failureIn } from '../../bugs/failure.ts';
import { differenceFinding, propertyOf, statesOf } from '../../bugs/state-difference.ts';
import type { Baseline } from '../../files/baseline-folder.ts';
import type { Executor } from '../../model/executor.ts';
import type { Difference } from '../../model/finding.ts';
import type { TestCase, TestResult } from '../../model/test.ts';
import type { Run } from '../run.ts';
import { shrink, type ShrinkContext, type Shrunk } from '../shrink/shrink.ts';

type RunTest = (test: TestCase) => Promise<TestResult | undefined>;

/** Runs a test on both builds. Its result gains a finding at the first step after which the aspect differs. */
function onBothBuilds(aspect: Difference, context: ShrinkContext, runReference: RunTest) {
  return async (test: TestCase): Promise<TestResult | undefined> => {
    const observed = { ...test, states: true };
    const [result, reference] = await Promise.all([context.run(observed), runReference(observed)]);
    if (!result || !reference) return undefined;
    const references = statesOf(reference);
    for (const [at, state] of statesOf(result).entries()) {
      const [was, step] = [references[at], reference.performed[at - 1]];
      if (!was || step?.event !== result.performed[at - 1]?.event) break;
      const [expected, actual] = [propertyOf(was, aspect), propertyOf(state, aspect)];
      // A canvas that is covered in one build only has no pixels to compare.
      if (expected === actual || (aspect.property === 'pixels' && !(expected && actual))) continue;
      const referenceFrame = step ? step.frame : reference.startFrame;
      const finding = {
        ...differenceFinding({ ...aspect, expected, actual, referenceFrame }),
        after: at - 1,
      };
      return { ...result, findings: [...result.findings, finding] };
    }
    return result;
  };
}

/** Shrinks a difference, with the reference build at hand to say what each shorter test should show. */
async function shrinkDifference(
  failure: Failure,
  context: ShrinkContext,
  runReference: RunTest,
): Promise<Shrunk> {
  const unshrunk = { ...failure, minimal: false };
  if (!failure.finding.difference) return unshrunk;
  const run = onBothBuilds(failure.finding.difference, context, runReference);
  const { steps, finding, minimal, result } = await shrink(failure, { ...context, run });
  if (result === failure.result) return { ...failure, minimal };

  // New processes of both builds must show the very same, or one of them varies by itself here.
  const again = await run({ steps, cold: true, film: true });
  const repeated = again?.findings.find(({ message, difference }) => {
    return message === finding.message && difference?.expected === finding.difference?.expected;
  });
  return again && repeated
    ? { ...failureIn({ steps, result: again }, repeated, context.model), minimal }
    : unshrunk;
}

/** Gives a worker for the reference build, unless its command is not to be run here. */
export type OpenReference = (reference: NonNullable<Baseline['reference']>) => Executor | undefined;

/** Shrinks the differences, if the reference build can still be started. */
export async function shrinkDifferences(
  run: Run,
  { reference }: Baseline,
  failures: Failure[],
  open: OpenReference,
): Promise<Shrunk[]> {
  const { tests, model, schedule, signal, emit } = run;
  const unshrunk = failures.map((failure) => ({ ...failure, minimal: false }));
  const executor = reference && failures.some(({ steps }) => steps.length > 1) ? open(reference) : undefined;
  if (!executor) return unshrunk;
  const inTime = AbortSignal.any([signal, schedule.cutOff]);
  const runReference = (test: TestCase) => executor.run(test, inTime).catch(() => undefined);
  try {
    if (!(await runReference({ steps: [] })) || (await executor.describe()).build !== reference?.build) {
      emit({
        type: 'notice',
        text: 'The reference build can no longer be started, so differences are not shrunk.',
      });
      return unshrunk;
    }
    emit({ type: 'phase', phase: 'shrinking' });
    const results: Shrunk[] = [];
    for (const [index, failure] of unshrunk.entries()) {
      const keptMs = schedule.msToPlannedEnd * (1 - 1 / (failures.length - index));
      const isTimeUp = () => schedule.msToPlannedEnd <= Math.max(0, keptMs);
      const context = { run: (test: TestCase) => tests.run(test, { phase: 'shrinking' }), model, isTimeUp };
      results.push(isTimeUp() ? failure : await shrinkDifference(failure, context, runReference));
    }
    return results;
  } finally {
    await executor.close();
  }
}
