import type { Difference } from '../../model/finding.ts';
import type { GuiState, PlannedStep, TestCase, TestOptions, TestResult } from '../../model/test.ts';
import type { Executor } from '../../model/executor.ts';
import {
  type Baseline,
  type BaselineTest,
  changesBetween,
  clearBaseline,
  loadBaseline,
  loadFrame,
  referenceStates,
  saveBaseline,
  saveFrame,
} from '../../files/baseline-folder.ts';
import { type Failure, lengthOf } from '../../bugs/failure.ts';
import {
  type Aspect,
  differenceFinding,
  differencesBetween,
  keyOf,
  statesOf,
} from '../../bugs/state-difference.ts';

export interface StateContext {
  executor: Executor;
  /** Where the baseline is kept. */
  folder: string;
  /** In `Date.now()` milliseconds. No test is started after it. */
  deadline: number;
  /** Aborting ends the work and keeps what is finished. */
  signal?: AbortSignal | undefined;
  options?: TestOptions | undefined;
  /** Hears every result, crashes included, for the record and for progress. */
  onResult?: (steps: PlannedStep[], result: TestResult) => void;
}

/** Filming makes the first pass the slower one. */
const FIRST_PASS_SHARE = 0.6;
/** Text that varies may repeat by chance in other tests. Anything else that seldom varies was a hiccup. */
const TEXT_PROPERTIES = ['value', 'name', 'title', 'choices'];
const SELDOM = 0.25;

async function forEach<T>(items: Iterable<T>, context: StateContext, work: (item: T) => Promise<void>) {
  const { executor, deadline, signal } = context;
  const queue = Iterator.from(items);
  const lane = async () => {
    while (Date.now() < deadline && !signal?.aborted) {
      const next = queue.next();
      if (next.done) return;
      await work(next.value);
    }
  };
  try {
    await Promise.all(Array.from({ length: Math.max(1, executor.capacity) }, lane));
  } catch (error) {
    if (!signal?.aborted) throw error;
  }
}

async function observe(
  test: TestCase,
  { executor, options, signal, onResult }: StateContext,
): Promise<TestResult> {
  const result = await executor.run({ ...options, ...test, states: true }, signal);
  onResult?.(test.steps, result);
  return result;
}

/** The differences at the start and after each step, for as long as both runs took the same steps. */
function differencesByStep(baseline: Baseline, test: BaselineTest, result: TestResult): Difference[][] {
  const references = referenceStates(baseline, test);
  const states = statesOf(result).slice(0, references.length);
  const parting = states.findIndex((_, at) => test.snapshots[at]?.event !== result.performed[at - 1]?.event);
  return (parting < 0 ? states : states.slice(0, parting)).map((state, at) =>
    differencesBetween(references[at] ?? {}, state),
  );
}

/** Whether to mask an aspect in every test, or only in those in which it was `seen` to vary. */
function variesEverywhere(seen: Aspect[], tests: number): boolean {
  return seen.length > (TEXT_PROPERTIES.includes(seen[0]?.property ?? '') ? 1 : Math.max(1, tests * SELDOM));
}

/** Runs each test twice on the reference build, and masks what differs between the two. `tests` may be endless. */
export async function recordBaseline(
  tests: Iterable<PlannedStep[]>,
  context: StateContext,
): Promise<{ tests: number; masked: Aspect[] }> {
  const { folder } = context;
  clearBaseline(folder);
  const baseline: Baseline = { format: 'rummage-baseline', version: 1, start: {}, masks: [], tests: [] };
  const recorded: BaselineTest[] = [];
  const deadline = Date.now() + (context.deadline - Date.now()) * FIRST_PASS_SHARE;
  await forEach(tests, { ...context, deadline }, async (steps) => {
    const result = await observe({ steps, film: true }, context);
    const states: GuiState[] = statesOf(result);
    if (recorded.length === 0) baseline.start = states[0] ?? {};
    const snapshots = states.map((state, at) => {
      const step = result.performed[at - 1];
      const frame = step ? step.frame : result.startFrame;
      const changes = changesBetween(states[at - 1] ?? baseline.start, state);
      return { event: step?.event, changes, frame: frame && saveFrame(folder, frame) };
    });
    recorded.push({ steps, snapshots, masks: [] });
  });

  // The repeats come last, so that as much time as possible lies between a test's two runs.
  const varying: Difference[] = [];
  await forEach(recorded, context, async (test) => {
    const byStep = differencesByStep(baseline, test, await observe({ steps: test.steps }, context));
    const distinct = new Map(byStep.flat().map((difference) => [keyOf(difference), difference]));
    varying.push(...distinct.values());
    baseline.tests.push({
      ...test,
      snapshots: test.snapshots.slice(0, byStep.length),
      masks: [...distinct.keys()],
    });
  });
  const masked = [...Map.groupBy(varying, keyOf).values()]
    .filter((seen) => variesEverywhere(seen, baseline.tests.length))
    .flatMap((seen) => seen.slice(0, 1).map(({ widget, property }) => ({ widget, property })));
  saveBaseline(folder, { ...baseline, masks: masked.map(keyOf) });
  return { tests: baseline.tests.length, masked };
}

/**
 * Runs the baseline's tests, and gives one failure for each widget and property that is the first to
 * differ in some test, with the shortest start of a test that shows it again in a new process.
 */
export async function compareWithBaseline(
  accepted: Aspect[],
  context: StateContext,
): Promise<{ tests: number; total: number; failures: Failure[] }> {
  const baseline = loadBaseline(context.folder);
  const masks = new Set([...baseline.masks, ...accepted.map(keyOf)]);
  const failures = new Map<string, Failure>();
  let tests = 0;

  await forEach(baseline.tests, context, async (test) => {
    const firstIn = (result: TestResult) => {
      const counts = (difference: Difference) =>
        ![masks, new Set(test.masks)].some((set) => set.has(keyOf(difference)));
      const byStep = differencesByStep(baseline, test, result).map((differences) =>
        differences.filter(counts),
      );
      const at = byStep.findIndex((differences) => differences.length > 0);
      return { at, differences: byStep[at] ?? [] };
    };
    const result = await observe({ steps: test.steps }, context);
    tests++;
    const { at, differences } = firstIn(result);
    const performed = result.performed.slice(0, Math.max(0, at));
    // Any aspect that is already a failure explains the others that differ at the same step.
    const first = differences.find((difference) => failures.has(keyOf(difference))) ?? differences[0];
    const known = first && failures.get(keyOf(first));
    if (!first || (known && lengthOf(known.result) <= lengthOf({ performed }))) return;

    const steps = test.steps.slice(0, (performed.at(-1)?.planned ?? -1) + 1);
    const again = await observe({ steps, cold: true, film: true }, { ...context, onResult: undefined });
    const repeated = firstIn(again);
    const same = (other: Difference) => keyOf(other) === keyOf(first) && other.actual === first.actual;
    if (repeated.at !== at || !repeated.differences.some(same)) return;
    const referenceFrame = loadFrame(context.folder, test.snapshots[at]?.frame);
    const film = again.performed.slice(0, at);
    const failureFrame = film.at(-1)?.frame ?? again.startFrame;
    const finding = differenceFinding({ ...first, referenceFrame });
    // The difference may come with a step that only reaches the last planned one.
    const exact = film.map(({ event, value, planned, inserted }) =>
      inserted ? { event, value } : (steps[planned] ?? { event }),
    );
    failures.set(keyOf(first), {
      finding,
      steps: exact,
      result: { ...again, performed: film, failureFrame },
    });
    // What differs from the very start would otherwise hide everything else.
    if (at === 0) for (const difference of differences) masks.add(keyOf(difference));
  });
  return { tests, total: baseline.tests.length, failures: [...failures.values()] };
}
