import { type ModelBuilder, bareStep } from '../../model/model-builder.ts';
import type { PlannedStep, TestOptions, TestResult } from '../../model/test.ts';
import { valuesFor } from '../../model/values.ts';
import type { Executor } from '../../model/executor.ts';
import {
  type Failure,
  LINGER_MS,
  QUICK_HANG_MS,
  essentialSteps,
  lengthOf,
  recurrence,
} from '../../bugs/failure.ts';
import { shorterTexts, tailWithEnablers, withOpenersOnly, withoutPairs } from './simpler.ts';

export interface ShrinkContext {
  executor: Executor;
  model: Pick<ModelBuilder, 'plan' | 'get'>;
  /** In `Date.now()` milliseconds. No test is started after it. */
  deadline: number;
  /** Aborting ends the running tests; the best so far is returned. */
  signal?: AbortSignal | undefined;
  /** For every test, such as the events to avoid. */
  options?: TestOptions | undefined;
}

export interface Shrunk extends Failure {
  /** No step can be removed. */
  minimal: boolean;
}

const BRIEF_LINGER_MS = 100;
/** A stack that runs through the handling of an input shows that the failure followed it at once. */
const INPUT_HANDLING = /\.process(Mouse|MouseMotion|MouseWheel|Key|Window)Event\(/;

/** What was really done. The executor puts the reaching steps back. */
export function stepsOf({ performed }: TestResult, model: ShrinkContext['model']): PlannedStep[] {
  return model.plan(essentialSteps(performed).map(bareStep));
}

function isShorter(a: TestResult, b: TestResult): boolean {
  return (lengthOf(a) - lengthOf(b) || a.performed.length - b.performed.length) < 0;
}

class Shrinker {
  best: Failure;
  /** Whether a candidate has gone untried. */
  cutShort = false;
  readonly #context: ShrinkContext;
  readonly #options: TestOptions;
  readonly #tried = new Set<string>();
  #late = false;

  constructor(failure: Failure, context: ShrinkContext) {
    this.#context = context;
    this.#options = { ...context.options };
    if (failure.finding.kind === 'hang') this.#options.hangMs = QUICK_HANG_MS;
    this.best = { ...failure, steps: stepsOf(failure.result, this.#context.model) };
  }

  /** A failure that outlasts its last step would otherwise keep any steps that pass the time. */
  async allowForLateness(): Promise<void> {
    if (INPUT_HANDLING.test(this.best.finding.stack) || this.best.steps.length === 0) return;
    this.#late = true;
    this.#options.lingerMs = LINGER_MS;
    this.#late = await this.#adoptAny([this.best.steps.slice(0, -1)]);
    if (!this.#late) this.#options.lingerMs = BRIEF_LINGER_MS;
  }

  /** Most faults need only the last few steps and what enabled them, and short tests are cheap. */
  async keepTail(): Promise<void> {
    const { steps, result } = this.best;
    const tails = [1, 2, 4, 8, 16, 32].map((size) => tailWithEnablers(result, size));
    await this.#adoptAny(
      tails
        .filter((kept) => kept.size <= (steps.length * 2) / 3)
        .map((kept) => steps.filter((_, index) => kept.has(index))),
    );
  }

  async removeRuns(): Promise<void> {
    for (
      let size = this.best.steps.length >> 1;
      size > 1;
      size = Math.min(size, this.best.steps.length) >> 1
    ) {
      await this.#removeEvery(size);
    }
    for (let before; before !== this.best;) {
      before = this.best;
      await this.#removeEvery(1);
    }
  }

  /** Whether there was a gain that removing one step at a time cannot find. */
  rearrange(): Promise<boolean> {
    const { steps, result } = this.best;
    const openers = withOpenersOnly(result).map((candidate) => this.#context.model.plan(candidate));
    return this.#adoptAny([...withoutPairs(steps), ...openers]);
  }

  /** Whether a value could be made simpler. */
  async simplifyValues(): Promise<boolean> {
    const before = this.best;
    for (let index = 0; index < this.best.steps.length; index++) {
      while (await this.#adoptAny(this.#simplerAt(index), (a, b) => !isShorter(b, a)));
    }
    return before !== this.best;
  }

  #simplerAt(index: number): PlannedStep[][] {
    const { steps } = this.best;
    const step = steps[index];
    const event = step && this.#context.model.get(step.event);
    const [ordinary] = event ? valuesFor(event) : [];
    if (step?.value === undefined || ordinary === undefined || step.value === ordinary) return [];
    const values = [ordinary, ...(event?.gesture === 'type' ? shorterTexts(step.value) : [])];
    return values.map((value) => steps.with(index, { ...step, value }));
  }

  /** One sweep. It goes from the end, as a later step may need an earlier one but never the reverse. */
  async #removeEvery(size: number): Promise<void> {
    const { capacity } = this.#context.executor;
    let end = this.best.steps.length - (this.#late ? 0 : 1);
    while (end > 0) {
      const { steps } = this.best;
      // A run of steps is more likely to go without the ones that the last step is known to need.
      const spared = size > 1 && !this.#late ? tailWithEnablers(this.best.result, 1) : new Set();
      const ends = Array.from({ length: Math.max(1, capacity) }, (_, index) => end - index * size);
      const candidates = ends
        .map((stop) => steps.filter((_, index) => index < stop - size || index >= stop || spared.has(index)))
        .filter(({ length }) => length < steps.length);
      const adopted = await this.#adoptAny(candidates);
      end -= adopted ? steps.length - this.best.steps.length || 1 : size * ends.length;
    }
  }

  /** Runs candidates, as many at once as there are workers, until one fails in the same way and is better. */
  async #adoptAny(candidates: PlannedStep[][], isBetter = isShorter): Promise<boolean> {
    const { executor, deadline, signal } = this.#context;
    const keyOf = (steps: PlannedStep[]) => JSON.stringify(steps.map(({ event, value }) => [event, value]));
    const waiting = candidates.filter((steps) => !this.#tried.has(keyOf(steps)));
    while (waiting.length > 0) {
      this.cutShort = Date.now() >= deadline || signal?.aborted === true;
      if (this.cutShort) return false;
      const batch = waiting.splice(0, Math.max(1, executor.capacity));
      const results = await Promise.all(batch.map((steps) => this.#run(steps)));
      const before = this.best;
      for (const [index, result] of results.entries()) {
        this.#tried.add(keyOf(batch[index] ?? []));
        const finding = result && recurrence(before, result, { late: this.#late });
        if (
          finding &&
          isBetter(result, before.result) &&
          (this.best === before || isShorter(result, this.best.result))
        ) {
          this.best = { finding, result, steps: stepsOf(result, this.#context.model) };
        } else if (finding && this.best !== before) {
          // It lost to another of its batch, and may yet be a step forward from that one.
          this.#tried.delete(keyOf(batch[index] ?? []));
        }
      }
      if (this.best !== before) return true;
    }
    return false;
  }

  async #run(steps: PlannedStep[]): Promise<TestResult | undefined> {
    const { executor, signal } = this.#context;
    try {
      return await executor.run({ ...this.#options, steps }, signal);
    } catch (error) {
      if (!signal?.aborted) throw error;
      this.cutShort = true;
      return undefined;
    }
  }
}

/** Removes steps and simplifies values for as long as the test fails in the same way. */
export async function shrink(failure: Failure, context: ShrinkContext): Promise<Shrunk> {
  const shrinker = new Shrinker(failure, context);
  await shrinker.allowForLateness();
  await shrinker.keepTail();
  let minimal;
  do {
    await shrinker.removeRuns();
    minimal = !shrinker.cutShort;
  } while ((await shrinker.rearrange()) || (await shrinker.simplifyValues()));
  return { ...shrinker.best, minimal };
}
