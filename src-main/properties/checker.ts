import type { Trial, Weaving } from '../model/check.ts';
import { Random } from '../model/random.ts';
import { isPossible, type ShownEvent } from '../model/snapshot.ts';
import { type PlannedStep, type TestOptions, totalMs } from '../model/test.ts';
import type { BuiltIn } from './attempt.ts';
import { isDocumentText } from './document.ts';
import type { Pacing } from './pacing.ts';
import type { RunningTest, StepOutcome } from './running-test.ts';
import type { WorkerChecks } from './worker-checks.ts';

const SEEDS = 2 ** 31;
/** After each step, so that a property's time is spread over a test and not all spent at its start. */
const CHANCE_IN_MID_TEST = 0.15;
/** Of the time that generated tests take, for all the tester's properties together. */
const TESTERS_SHARE = 0.25;
/** Of a built-in property's time. The rest is kept for the events that it has not been tried on. */
const REPEATS_SHARE = 0.5;

function undecided(property: string, why: string): StepOutcome {
  return { reason: 'not-accepted', detail: `The property ${property} could not be tried. ${why}` };
}

/** Checks one test: its invariants after every step, and properties where a step asks or there is time for them. */
export class Checker {
  readonly #checks: WorkerChecks;
  readonly #test: RunningTest;
  readonly #weaving: Weaving | undefined;
  readonly #random: Random;
  readonly #earlierTexts = new Set(['']);
  /** The tester's checks that this test has violated, and tries no more. */
  readonly #violated = new Set<string>();
  #countedUntil: number;
  #unbrokenLeft: number;

  /** `began` is in `performance.now()` time. */
  constructor(
    checks: WorkerChecks,
    test: RunningTest,
    { weave: weaving, unbroken = 0 }: TestOptions,
    began: number,
  ) {
    this.#checks = checks;
    this.#test = test;
    this.#weaving = weaving;
    this.#random = new Random(weaving?.seed ?? 0);
    this.#countedUntil = began;
    this.#unbrokenLeft = unbroken;
  }

  async perform({ check, ...step }: PlannedStep): Promise<StepOutcome> {
    const mayWeave = this.#unbrokenLeft-- <= 0;
    const outcome = await (check ? this.#tryAsked(step, check) : this.#performOwn(step, mayWeave));
    await this.observe();
    if (mayWeave && this.#random.fraction() < CHANCE_IN_MID_TEST) await this.#weave();
    return outcome;
  }

  /** Checks the invariants in the state that the program is in. */
  async observe(): Promise<void> {
    const { testers } = this.#checks;
    for (const { value = '' } of this.#test.snapshot().widgets.filter(isDocumentText))
      this.#earlierTexts.add(value);
    for (const check of testers?.ofKind('invariant') ?? []) {
      if (!this.#violated.has(check.name) && !(await testers?.holds(check, this.#test)))
        this.#violated.add(check.name);
    }
  }

  /** Tries properties in the state that a generated test has ended in. */
  async finish(): Promise<void> {
    this.#checks.builtIns.learn(this.#test.performed());
    await this.#weave();
  }

  async #weave(): Promise<void> {
    if (!this.#weaving) return;
    await this.#addTesters(this.#weaving);
    const { builtIns } = this.#checks;
    for (const builtIn of builtIns.all.filter(({ on }) => on === 'added-step')) {
      const events = this.#hasTime(builtIn) ? this.#test.snapshot().events.filter(isPossible) : [];
      const suited = events.filter((each) => builtIns.suits(builtIn, each));
      const event = this.#random.shuffled(suited).find((each) => this.#isDue(builtIn, each));
      if (event) await this.#add(builtIn, { event: event.id }, event);
    }
  }

  async #performOwn(step: PlannedStep, mayWeave: boolean): Promise<StepOutcome> {
    const { builtIns } = this.#checks;
    const builtIn = mayWeave && this.#weaving && builtIns.all.find(({ on }) => on === 'own-step');
    const events = builtIn && this.#hasTime(builtIn) ? this.#test.snapshot().events : [];
    const event = events.find(({ id }) => id === step.event);
    const isTried =
      builtIn && event?.enabled && builtIns.suits(builtIn, event) && this.#isDue(builtIn, event);
    return (isTried ? await this.#add(builtIn, step, event) : undefined) ?? this.#test.perform(step, false);
  }

  async #tryAsked(step: PlannedStep, { property, choices = [], ways = {} }: Trial): Promise<StepOutcome> {
    const { builtIns, testers } = this.#checks;
    const builtIn = builtIns.all.find(({ names }) => names.some((name) => name === property));
    if (builtIn) {
      const request = { step, isPlanned: true, source: choices, earlierTexts: this.#earlierTexts };
      const { decided, obstacle } = await builtIns.try(builtIn, this.#test, request);
      return decided.some((name) => name === property) ? 'done' : undecided(property, obstacle);
    }
    const check = testers?.ofKind('property').find(({ name }) => name === property);
    const verdict = check && (await testers?.try(check, choices, this.#test, ways));
    if (!verdict) return undecided(property, 'The design does not have it, or switches it off.');
    if (verdict.kind === 'broken') return undecided(property, verdict.mistake);
    return verdict.kind === 'passed-over' ? undecided(property, verdict.obstacle) : 'done';
  }

  #hasTime({ names, share }: BuiltIn): boolean {
    return !this.#test.hasFailed() && this.#pacing().hasTime(names.join(), share);
  }

  #isDue(builtIn: BuiltIn, event: ShownEvent): boolean {
    const [{ pacing }, key] = [this.#checks, this.#keyOf(builtIn, event)];
    const mayRepeat = pacing.hasTime(builtIn.names.join(), builtIn.share * REPEATS_SHARE);
    return pacing.isNew(key) || (mayRepeat && pacing.isDue(key, this.#random));
  }

  /** A try on a document that has not been edited is another than one on a document that has. */
  #keyOf({ names }: BuiltIn, { id }: ShownEvent): string {
    return [...names, id, this.#checks.builtIns.canUndo(this.#test.snapshot())].join('\n');
  }

  async #add(builtIn: BuiltIn, step: PlannedStep, event: ShownEvent): Promise<StepOutcome | undefined> {
    const { builtIns, pacing } = this.#checks;
    const [began, from] = [performance.now(), this.#test.performed().length];
    const key = this.#keyOf(builtIn, event);
    const isPlanned = builtIn.on === 'own-step';
    const request = { step, isPlanned, source: this.#random.below(SEEDS), earlierTexts: this.#earlierTexts };
    const { outcome, decided, isViolated } = await builtIns.try(builtIn, this.#test, request);
    const performed = this.#test.performed().slice(from);
    const ownMs = totalMs(performed.slice(0, performed.findIndex(({ inserted }) => !inserted) + 1));
    if (!isViolated) pacing.charge(builtIn.names.join(), performance.now() - began - ownMs);
    pacing.noteTry(key, decided.length > 0);
    return outcome;
  }

  async #addTesters({ ways }: Weaving): Promise<void> {
    const { testers } = this.#checks;
    const properties = this.#random.shuffled(testers?.ofKind('property') ?? []);
    for (const check of properties) {
      const { name } = check;
      if (this.#violated.has(name) || !this.#pacing().hasTime(name, TESTERS_SHARE / properties.length))
        continue;
      const began = performance.now();
      const verdict = await testers?.try(check, this.#random.below(SEEDS), this.#test, ways);
      if (verdict?.kind === 'violated') this.#violated.add(name);
      this.#pacing().charge(name, performance.now() - began);
      await this.observe();
    }
  }

  /** With this test's time so far counted in. */
  #pacing(): Pacing {
    const [{ pacing }, now] = [this.#checks, performance.now()];
    pacing.testingMs += now - this.#countedUntil;
    this.#countedUntil = now;
    return pacing;
  }
}
