import pMap from 'p-map';
import type { Demonstration } from '../../model/bug.ts';
import type { Difference } from '../../model/finding.ts';
import type { GuiState, PlannedStep, TestCase, TestResult } from '../../model/test.ts';
import {
  type Baseline,
  type BaselineTest,
  changesBetween,
  clearBaseline,
  loadFrame,
  referenceStates,
  saveBaseline,
  saveFrame,
} from '../../files/baseline-folder.ts';
import type { Failure } from '../../bugs/failure.ts';
import { lengthOf } from '../../bugs/steps.ts';
import type { Schedule } from '../schedule.ts';
import {
  type Aspect,
  differenceFinding,
  differencesBetween,
  keyOf,
  propertyOf,
  statesOf,
} from '../../bugs/state-difference.ts';

export interface StateContext {
  /** Gives nothing if the test is abandoned. */
  run(test: TestCase): Promise<TestResult | undefined>;
  workers: number;
  /** Where the baseline is kept. */
  folder: string;
  schedule: Pick<Schedule, 'allot'>;
  /** Hears the baseline's own tests, and not the tries that confirm a difference. */
  onResult?: (steps: PlannedStep[], result: TestResult) => void;
}

/** Text that varies may repeat by chance in other tests. Anything else that seldom varies was a hiccup. */
const TEXT_PROPERTIES = ['value', 'name', 'title', 'choices'];
const SELDOM = 0.25;

/** Runs a test for each item, on all workers, until the items or the time run out. `items` may be endless. */
async function observeEach<Item>(
  items: Iterable<Item> | AsyncIterable<Item>,
  { testOf, leftMs }: { testOf: (item: Item) => TestCase; leftMs: () => number },
  context: StateContext,
  hear: (item: Item, result: TestResult) => Promise<void> | void,
): Promise<void> {
  let isAbandoned = false;
  async function* inTime() {
    for await (const item of items) {
      if (isAbandoned || leftMs() <= 0) return;
      yield item;
    }
  }
  async function observe(item: Item): Promise<void> {
    const test = testOf(item);
    const result = await context.run({ ...test, states: true });
    isAbandoned ||= !result;
    if (!result) return;
    context.onResult?.(test.steps, result);
    await hear(item, result);
  }
  await pMap(inTime(), observe, { concurrency: Math.max(1, context.workers) });
}

function plainPass({ schedule }: StateContext) {
  return { testOf: ({ steps }: BaselineTest) => ({ steps }), leftMs: schedule.allot('everything') };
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
  tests: Iterable<PlannedStep[]> | AsyncIterable<PlannedStep[]>,
  context: StateContext,
  reference?: Baseline['reference'],
): Promise<{ tests: number; masked: Aspect[] }> {
  const { folder, schedule } = context;
  clearBaseline(folder);
  const baseline: Baseline = {
    format: 'rummage-baseline',
    version: 1,
    reference,
    start: {},
    masks: [],
    tests: [],
  };
  const recorded: BaselineTest[] = [];
  const leftMs = schedule.allot('recording');
  const firstPass = {
    testOf: (steps: PlannedStep[]) => ({ steps, film: true, timeLimitMs: leftMs() }),
    leftMs,
  };
  await observeEach(tests, firstPass, context, (steps, result) => {
    const states: GuiState[] = statesOf(result);
    if (recorded.length === 0) baseline.start = states[0] ?? {};
    const snapshots = states.map((state, at) => {
      const step = result.performed[at - 1];
      const frame = step ? step.frame : result.startFrame;
      const changes = changesBetween(states[at - 1] ?? baseline.start, state);
      return { event: step?.event, changes, frame: frame && saveFrame(folder, frame) };
    });
    recorded.push({ steps: steps.slice(0, result.outcomes.length), snapshots, masks: [] });
  });

  // The repeats come last, so that as much time as possible lies between a test's two runs.
  const varying: Difference[] = [];
  const restMs = schedule.allot('everything');
  const secondPass = {
    testOf: ({ steps }: BaselineTest) => ({ steps, timeLimitMs: restMs() }),
    leftMs: restMs,
  };
  await observeEach(recorded, secondPass, context, (test, result) => {
    const byStep = differencesByStep(baseline, test, result);
    const distinct = new Map(byStep.flat().map((difference) => [keyOf(difference), difference]));
    varying.push(...distinct.values());
    baseline.tests.push({
      steps: test.steps.slice(0, result.outcomes.length),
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
  baseline: Baseline,
  accepted: Aspect[],
  context: StateContext,
): Promise<{ tests: number; failures: Failure[] }> {
  const masks = new Set([...baseline.masks, ...accepted.map(keyOf)]);
  const failures = new Map<string, Failure>();
  let tests = 0;

  await observeEach(baseline.tests, plainPass(context), context, async (test, result) => {
    const firstIn = (observed: TestResult) => {
      const counts = (difference: Difference) =>
        ![masks, new Set(test.masks)].some((set) => set.has(keyOf(difference)));
      const byStep = differencesByStep(baseline, test, observed).map((differences) =>
        differences.filter(counts),
      );
      const at = byStep.findIndex((differences) => differences.length > 0);
      return { at, differences: byStep[at] ?? [] };
    };
    tests++;
    const { at, differences } = firstIn(result);
    const performed = result.performed.slice(0, Math.max(0, at));
    // Any aspect that is already a failure explains the others that differ at the same step.
    const first = differences.find((difference) => failures.has(keyOf(difference))) ?? differences[0];
    const known = first && failures.get(keyOf(first));
    if (!first || (known && lengthOf(known.result.performed) <= lengthOf(performed))) return;

    const steps = test.steps.slice(0, (performed.at(-1)?.planned ?? -1) + 1);
    const again = await context.run({ steps, cold: true, film: true, states: true });
    // A difference that could not be tried again leaves its test unjudged.
    if (!again) {
      tests--;
      return;
    }
    const repeated = firstIn(again);
    const same = (other: Difference) => keyOf(other) === keyOf(first) && other.actual === first.actual;
    if (repeated.at !== at || !repeated.differences.some(same)) return;
    const referenceFrame = loadFrame(context.folder, test.snapshots[at]?.frame);
    const film = again.performed.slice(0, at);
    const failureFrame = film.at(-1)?.frame ?? again.startFrame;
    const finding = {
      ...differenceFinding({ ...first, referenceFrame, referenceBuild: baseline.reference?.build }),
      after: at - 1,
    };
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
  return { tests, failures: [...failures.values()] };
}

/** Whether a baseline is of a difference's reference build, or has its steps and what they should show. Only then can it close it. */
export function isFromBaseline(baseline: Baseline, shown: Demonstration | undefined): boolean {
  const difference = shown?.finding.difference;
  if (!difference) return false;
  if (baseline.reference && baseline.reference.build === difference.referenceBuild) return true;
  return baseline.tests
    .filter(({ snapshots }) => shown.film.every(({ event }, index) => snapshots[index + 1]?.event === event))
    .map((test) => referenceStates(baseline, test)[shown.film.length])
    .some((state) => state && propertyOf(state, difference) === difference.expected);
}
