import { cameDuringInput, isPlaceless } from '../../bugs/cause.ts';
import { type Failure, failureIn } from '../../bugs/failure.ts';
import { identityOf, matchFinding } from '../../bugs/identity.ts';
import { essentialSteps, isShorter } from '../../bugs/steps.ts';
import type { ModelBuilder } from '../../model/model-builder.ts';
import { type PlannedStep, type TestCase, type TestResult, totalMs } from '../../model/test.ts';
import { valuesFor } from '../../model/values.ts';
import { keyOfSteps } from '../journal.ts';
import { lingerFor } from '../replay.ts';
import { shorterTexts, simplerChoices, withEnablers, withOpenersOnly, withoutPairs } from './candidates.ts';
import { Suspects } from './suspects.ts';

export interface ShrinkContext {
  /** Gives nothing if the test is abandoned. */
  run(test: TestCase): Promise<TestResult | undefined>;
  model: Pick<ModelBuilder, 'plan' | 'get'>;
  /** After this only the first and boldest guess is still tried. */
  isTimeUp(): boolean;
}

export interface Shrunk extends Failure {
  /** No step can be removed. */
  minimal: boolean;
  /** The candidates that have been run, so that shrinking can go on later. */
  tried?: Set<string>;
}

type Resumable = Failure & Pick<Shrunk, 'tried'>;

/** Slow work that passes for a hang this soon has another stack, and a long wait confirms the result. */
const QUICK_HANG_MS = 1200;
const BRIEF_LINGER_MS = 100;
const BACKGROUND_STEPS_TRIED = 3;
/** A short test in a new process is filmed, since it also confirms the failure. */
const FILMED_STEPS = 6;

type IsBetter = (candidate: TestResult['performed'], best: TestResult['performed']) => boolean;

class Shrinker {
  best: Failure;
  /** Whether a candidate has gone untried. */
  cutShort = false;
  readonly #context: ShrinkContext;
  readonly tried: Set<string>;
  /** Whether the failure comes some time after its step, so that the last step may be no part of it. */
  #isLate: boolean;

  constructor(failure: Resumable, context: ShrinkContext) {
    this.best = failure;
    this.#context = context;
    this.tried = failure.tried ?? new Set();
    this.#isLate = failure.finding.delayMs !== undefined;
  }

  /** Most faults need only the last step, or the one that left work behind. */
  async tryOneStep(): Promise<void> {
    const { steps } = this.best;
    if (steps.length < 2 || (!this.#isLate && (await this.#adoptAny([steps.slice(-1)])))) return;
    await this.#tryBackgroundWork();
  }

  /** Removes every step of an event at once, many events at a time, the least suspect first. */
  async removeEvents(): Promise<void> {
    const suspects = new Suspects(essentialSteps(this.best.result.performed), this.#context.model);
    while (!this.cutShort) {
      const [{ steps }, events] = [this.best, suspects.nextToRemove()];
      if (events.size === 0) return;
      const rest = steps.filter(({ event }, place) => !events.has(event) || place === steps.length - 1);
      if (rest.length === steps.length || (await this.#adoptAny([rest]))) suspects.clear(events);
      else suspects.blame(events);
    }
  }

  /** A failure that outlasts its step would otherwise keep any steps that pass the time. */
  async allowForLateness(): Promise<void> {
    const { finding, steps } = this.best;
    if (this.#isLate || cameDuringInput(finding) || finding.trial || steps.length === 0) return;
    this.#isLate = await this.#adoptIfLate(steps.slice(0, -1), 0);
    if (this.#isLate) await this.#tryBackgroundWork();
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
    for (let place = 0; place < this.best.steps.length; place++) {
      while (await this.#adoptAny(this.#simplerAt(place), (a, b) => !isShorter(b, a)));
    }
    return before !== this.best;
  }

  /** Tries alone each step that left a thread or timer behind, and waits as long as the failure then took. */
  async #tryBackgroundWork(): Promise<void> {
    const { finding, steps, result } = this.best;
    if (cameDuringInput(finding) || finding.violation) return;
    const performed = essentialSteps(result.performed);
    const firsts = [...performed.entries()].filter(
      ([place, { event, leftWork }]) =>
        leftWork && performed.findIndex((step) => step.event === event) === place,
    );
    // Where most steps leave a timer, as with GTK, that alone is no reason to suspect them.
    if (firsts.length > BACKGROUND_STEPS_TRIED && !this.#isLate) return;
    for (const [place] of firsts.slice(-BACKGROUND_STEPS_TRIED)) {
      const delayMs = totalMs(performed.slice(place + 1)) + (finding.delayMs ?? 0);
      if (!(await this.#adoptIfLate(steps.slice(place, place + 1), delayMs))) continue;
      this.#isLate = true;
      return;
    }
  }

  #adoptIfLate(steps: PlannedStep[], delayMs: number): Promise<boolean> {
    return this.#adopt(steps, isShorter, lingerFor({ delayMs }));
  }

  #simplerAt(place: number): PlannedStep[][] {
    const { steps } = this.best;
    const step = steps[place];
    const check = step?.check;
    if (step && check?.choices?.some(Boolean))
      return simplerChoices(check.choices).map((choices) =>
        steps.with(place, { ...step, check: { ...check, choices } }),
      );
    const event = step && this.#context.model.get(step.event);
    const [ordinary] = event ? valuesFor(event) : [];
    if (step?.value === undefined || ordinary === undefined || step.value === ordinary) return [];
    const values = [ordinary, ...(event?.gesture === 'type' ? shorterTexts(step.value) : [])];
    return values.map((value) => steps.with(place, { ...step, value }));
  }

  /** One sweep. It goes from the end, as a later step may need an earlier one but never the reverse. */
  async #removeEvery(size: number): Promise<void> {
    for (let end = this.best.steps.length - (this.#isLate ? 0 : 1); end > 0;) {
      const { steps, result } = this.best;
      // A run of steps is more likely to go without the ones that the last step is known to need.
      const needed = size > 1 && !this.#isLate ? [steps.length - 1] : [];
      const spared = withEnablers(essentialSteps(result.performed), needed);
      const rest = steps.filter((_, place) => place < end - size || place >= end || spared.has(place));
      const isAdopted = rest.length < steps.length && (await this.#adoptAny([rest]));
      end -= isAdopted ? steps.length - this.best.steps.length || 1 : size;
    }
  }

  async #adoptAny(candidates: PlannedStep[][], isBetter: IsBetter = isShorter): Promise<boolean> {
    const lateMs = this.#isLate ? lingerFor(this.best.finding) : undefined;
    for (const steps of candidates) if (await this.#adopt(steps, isBetter, lateMs)) return true;
    return false;
  }

  /** Runs a candidate, and takes it if it fails in the same way and is better. `lateMs` is for a late failure. */
  async #adopt(steps: PlannedStep[], isBetter: IsBetter, lateMs?: number): Promise<boolean> {
    const key = keyOfSteps(steps) + String(lateMs !== undefined);
    if (this.tried.has(key)) return false;
    const isDue = this.tried.size === 0 || !this.#context.isTimeUp();
    const result = isDue ? await this.#context.run(this.#testOf(steps, lateMs)) : undefined;
    this.cutShort ||= !result;
    if (!result) return false;
    this.tried.add(key);

    const { finding: known, result: before } = this.best;
    // A failure that comes late has nothing to do with the step that it happened to follow.
    const anywhere = lateMs !== undefined && isPlaceless(known) && { site: '' };
    const finding = matchFinding(
      { ...identityOf(known, before, ''), ...anywhere },
      result.findings,
      result,
      '',
    );
    const failure = finding && failureIn({ steps, result }, finding, this.#context.model);
    if (!failure || !isBetter(failure.result.performed, before.performed)) return false;
    this.best = failure;
    return true;
  }

  #testOf(steps: PlannedStep[], lateMs: number | undefined): TestCase {
    const { finding, result } = this.best;
    const film = !result.warm && steps.length <= FILMED_STEPS;
    const lingerMs = lateMs ?? (cameDuringInput(finding) ? 0 : BRIEF_LINGER_MS);
    return {
      steps,
      film,
      failureFrame: film,
      lingerMs,
      ...(finding.kind === 'hang' && { hangMs: QUICK_HANG_MS }),
    };
  }
}

/** Removes steps and simplifies values for as long as the test fails in the same way. */
export async function shrink(failure: Resumable, context: ShrinkContext): Promise<Shrunk> {
  const shrinker = new Shrinker(failure, context);
  await shrinker.tryOneStep();
  await shrinker.removeEvents();
  await shrinker.allowForLateness();
  let minimal;
  do {
    await shrinker.removeRuns();
    minimal = !shrinker.cutShort;
  } while ((await shrinker.rearrange()) || (await shrinker.simplifyValues()));
  return { ...shrinker.best, minimal, tried: shrinker.tried };
}
