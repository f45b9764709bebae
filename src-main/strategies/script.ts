import { MAIN_WINDOW, type EventId, type GuiEvent, type Step } from '../model/event.ts';
import { Stepper } from '../plan/legality.ts';
import type { Knowledge } from './knowledge/knowledge.ts';
import type { Stage } from './knowledge/stages.ts';
import type { Terrain } from './knowledge/terrain.ts';
import { drawOne } from './draw.ts';

/** How many events may be put in, one for the sake of the next, to enable or reach a step. */
const MAX_DEPTH = 4;
const MAX_STEPS_IN_A_VISIT = 8;
/** A step that is there to enable another had better work. */
const HELPERS_DARING = 0.2;
/** A step that hangs the program, or ends it, is not free even at the end of a test. */
const MAX_POSTPONED_MS = 100;
/** In typical steps, or in resets if that is more. */
const MAX_TIME = { steps: 300, resets: 6 };
const TURNING_BACK_WEIGHT = 0.2;
const TURNING_BACK = /^(cancel|no|close|dismiss)$/i;

/**
 * Writes one test. Given the steps that matter, it adds what a person would: what enables a step, the
 * way into its window, and some work and a way out once there. It leaves out steps that break the
 * design's rules or would only repeat a known failure.
 */
export class Script {
  readonly steps: Step[] = [];
  readonly #knowledge: Knowledge;
  readonly #terrain: Terrain;
  /** Events that the steps so far should have enabled or disabled. */
  readonly #enabled = new Map<EventId, boolean>();
  /** The modal windows that should be open, and how long the test was when each opened. */
  readonly #visits: { stage: Stage; since: number }[] = [];
  #rules: Stepper;
  #ms = 0;
  #page = '';
  /** The last step that was left out as a likely failure. */
  #postponed: Step | undefined;

  constructor(knowledge: Knowledge) {
    this.#knowledge = knowledge;
    this.#terrain = knowledge.terrain;
    this.#rules = new Stepper(knowledge.context.design.rules);
  }

  get length(): number {
    return this.steps.length;
  }

  /** False once it has this many steps, or would take so long that other tests should have their turn. */
  hasRoom(length: number): boolean {
    const { typicalStepMs, resetMs } = this.#knowledge.ledger;
    return (
      this.length < length && this.#ms < Math.max(MAX_TIME.steps * typicalStepMs, MAX_TIME.resets * resetMs)
    );
  }

  /** Takes steps that are known to work as they are. */
  copy(steps: Step[]): void {
    for (const step of steps) {
      const event = this.#terrain.get(step.event);
      if (event) this.#noteArrival(event);
      this.#write(step, event);
    }
  }

  /** Says whether the step went in. Without a value it gets one. */
  add(step: Step, depth = 0, daring?: number): boolean {
    const { random, values, hazards } = this.#knowledge;
    const event = this.#terrain.get(step.event);
    if (!event || depth > MAX_DEPTH) return false;
    const whole = step.value === undefined ? values.step(event, daring) : step;
    const nerve = random.fraction();
    const isTooRisky = () => nerve < hazards.risk(whole, this.steps);
    if (!isTooRisky()) this.#prepare(event, depth);
    // What was put in to enable the step may be just what makes it fail.
    if (isTooRisky()) {
      this.#postponed = whole;
      return false;
    }
    this.#goTo(event, depth);
    return this.#write(whole, event);
  }

  /** Leaves the open windows by a way that accepts what was done in them. */
  confirm(): void {
    this.#leaveUntil(MAIN_WINDOW, 0, TURNING_BACK_WEIGHT / 100);
  }

  /** Ends with a step that was too risky earlier: here its failure costs nothing, and it may fail in a new way. */
  finish(): Step[] {
    // Most windows act only when they are closed.
    this.#leaveUntil(MAIN_WINDOW, 0);
    const step = this.#postponed;
    const event = step && this.#terrain.get(step.event);
    if (step && event && this.#knowledge.ledger.costMs(event.id) < MAX_POSTPONED_MS) this.#write(step, event);
    return this.steps;
  }

  #prepare(event: GuiEvent, depth: number): void {
    const { random } = this.#knowledge;
    const objection = this.#rules.objection(event.id);
    let helpers: EventId[] = [];
    if (objection?.kind === 'requires') helpers = objection.anyOf;
    else if (objection?.kind === 'not-after') helpers = objection.until;
    else if (!(this.#enabled.get(event.id) ?? event.startsEnabled)) {
      helpers = this.#terrain.enablersOf(event.id).map(({ id }) => id);
    }
    const usable = helpers
      .flatMap((id) => this.#terrain.get(id) ?? [])
      .filter((e) => e !== event && !e.quits);
    const helper = drawOne(usable, (candidate) => this.#knowledge.ledger.weight(candidate), random);
    if (helper) this.add({ event: helper.id }, depth + 1, HELPERS_DARING);
  }

  #goTo(event: GuiEvent, depth: number): void {
    const { stages } = this.#terrain;
    const stage = stages.of(event);
    if (stage !== MAIN_WINDOW && !this.#isOpen(stage)) {
      const door = stages.door(event);
      const opener = door && this.#terrain.get(door.event);
      // Where a door opens only in some states, the executor knows the longer way.
      if (door && opener && !opener.quits && this.#opensUsually(opener)) this.add(door, depth + 1);
      else this.#leaveUntil(MAIN_WINDOW, depth);
    }
    if (this.#isOpen(stage) || stage === MAIN_WINDOW) this.#leaveUntil(stage, depth);
    this.#noteArrival(event);
  }

  #noteArrival(event: GuiEvent): void {
    const stage = this.#terrain.stages.of(event);
    const index = this.#visits.findIndex((visit) => visit.stage === stage);
    if (index >= 0 || stage === MAIN_WINDOW) this.#visits.length = index + 1;
    else this.#visits.push({ stage, since: this.length });
  }

  #leaveUntil(stage: Stage, depth: number, turningBackWeight = TURNING_BACK_WEIGHT): void {
    // A way out may open another window, and that one the first again.
    for (let left = 0; left < MAX_DEPTH; left++) {
      const visit = this.#visits.at(-1);
      if (!visit || visit.stage === stage) return;
      if (visit.since === this.length) this.#workIn(visit.stage, depth);
      const exit = this.#exitOf(visit.stage, turningBackWeight);
      const isLeft = exit && this.#visits.includes(visit) && this.add({ event: exit.id }, depth + 1);
      if (!isLeft && this.#visits.includes(visit)) this.#visits.length = this.#visits.indexOf(visit);
    }
  }

  #workIn(stage: Stage, depth: number): void {
    const { random, ledger } = this.#knowledge;
    const { stages } = this.#terrain;
    const work = stages.eventsOn(stage).filter((event) => !stages.isExit(event) && !event.quits);
    const count = random.below(Math.min(work.length + 1, MAX_STEPS_IN_A_VISIT) + 1);
    for (let done = 0; done < count; done++) {
      const event = drawOne(work, (candidate) => ledger.weight(candidate), random);
      if (event) this.add({ event: event.id }, depth + 2);
    }
  }

  #exitOf(stage: Stage, turningBackWeight: number): GuiEvent | undefined {
    const { random, ledger } = this.#knowledge;
    const { stages } = this.#terrain;
    const exits = stages.eventsOn(stage).filter((event) => stages.isExit(event) && !event.quits);
    const turnsBack = ({ gesture, label }: GuiEvent) => gesture === 'close' || TURNING_BACK.test(label);
    return drawOne(
      exits,
      (exit) => Math.sqrt(ledger.weight(exit)) * (turnsBack(exit) ? turningBackWeight : 1),
      random,
    );
  }

  #isOpen(stage: Stage): boolean {
    return this.#visits.some((visit) => visit.stage === stage);
  }

  #opensUsually({ id }: GuiEvent): boolean {
    const { uses, openings } = this.#knowledge.ledger.of(id);
    return 2 * openings >= uses;
  }

  #write(step: Step, event: GuiEvent | undefined): boolean {
    const rules = this.#rules.after(step.event);
    if (!rules || this.#knowledge.context.isExcluded(step.event)) return false;
    this.#rules = rules;
    this.steps.push(step);
    if (event) this.#foresee(event);
    return true;
  }

  #foresee(event: GuiEvent): void {
    const { ledger } = this.#knowledge;
    const { stages } = this.#terrain;
    const page = this.#terrain.pageOf(event);
    const isTurned = page !== '' && page !== this.#page && stages.of(event) === MAIN_WINDOW;
    this.#ms += ledger.costMs(event.id) + (isTurned ? ledger.wayMs(this.#terrain.wayTo(event)) : 0);
    if (isTurned) this.#page = page;
    for (const id of event.enables) this.#enabled.set(id, true);
    for (const id of ledger.of(event.id).disables) this.#enabled.set(id, false);
    if (stages.isExit(event)) this.#visits.pop();
    const opened = stages.openedBy(event);
    if (opened !== undefined && !this.#isOpen(opened) && this.#opensUsually(event)) {
      this.#visits.push({ stage: opened, since: this.length });
    }
  }
}
