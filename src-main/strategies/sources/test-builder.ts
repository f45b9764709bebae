import { MAIN_WINDOW, type EventId, type GuiEvent, type Step } from '../../model/event.ts';
import { RuleChecker } from '../../plan/legality.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import type { ModalScope } from '../../model/modal-scopes.ts';
import type { EventIndex } from '../knowledge/event-index.ts';
import { drawOne } from './draw.ts';

/** How many events may be put in, one for the sake of the next, to enable or reach a step. */
const MAX_DEPTH = 4;
const MAX_STEPS_IN_A_VISIT = 8;
/** A step that is there to enable another had better work. */
const HELPERS_BOUNDARY_CHANCE = 0.2;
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
export class TestBuilder {
  readonly steps: Step[] = [];
  readonly #knowledge: Knowledge;
  readonly #index: EventIndex;
  /** Events that the steps so far should have enabled or disabled. */
  readonly #enabled = new Map<EventId, boolean>();
  /** The modal windows that should be open, and how long the test was when each opened. */
  readonly #visits: { scope: ModalScope; since: number }[] = [];
  #rules: RuleChecker;
  #ms = 0;
  #page = '';
  /** The last step that was left out as a likely failure. */
  #postponed: Step | undefined;

  constructor(knowledge: Knowledge) {
    this.#knowledge = knowledge;
    this.#index = knowledge.index;
    this.#rules = new RuleChecker(knowledge.context.design.rules);
  }

  get length(): number {
    return this.steps.length;
  }

  /** False once it has this many steps, or would take so long that other tests should have their turn. */
  hasRoom(length: number): boolean {
    const { typicalStepMs, resetMs } = this.#knowledge.stats;
    return (
      this.length < length && this.#ms < Math.max(MAX_TIME.steps * typicalStepMs, MAX_TIME.resets * resetMs)
    );
  }

  /** Takes steps that are known to work as they are. */
  copy(steps: Step[]): void {
    for (const step of steps) {
      const event = this.#index.get(step.event);
      if (event) this.#noteArrival(event);
      this.#write(step, event);
    }
  }

  /** Says whether the step went in. Without a value it gets one. */
  add(step: Step, depth = 0, boundaryChance?: number): boolean {
    const { random, values, fatalSteps } = this.#knowledge;
    const event = this.#index.get(step.event);
    if (!event || depth > MAX_DEPTH) return false;
    const whole = step.value === undefined ? values.step(event, boundaryChance) : step;
    const chance = random.fraction();
    const isTooRisky = () => chance < fatalSteps.risk(whole, this.steps);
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
    const event = step && this.#index.get(step.event);
    if (step && event && this.#knowledge.stats.costMs(event.id) < MAX_POSTPONED_MS) this.#write(step, event);
    return this.steps;
  }

  #prepare(event: GuiEvent, depth: number): void {
    const { random } = this.#knowledge;
    const objection = this.#rules.objection(event.id);
    let helpers: EventId[] = [];
    if (objection?.kind === 'requires') helpers = objection.anyOf;
    else if (objection?.kind === 'not-after') helpers = objection.until;
    else if (!(this.#enabled.get(event.id) ?? event.startsEnabled)) {
      helpers = this.#index.enablersOf(event.id).map(({ id }) => id);
    }
    const usable = helpers.flatMap((id) => this.#index.get(id) ?? []).filter((e) => e !== event && !e.quits);
    const helper = drawOne(usable, (candidate) => this.#knowledge.stats.weight(candidate), random);
    if (helper) this.add({ event: helper.id }, depth + 1, HELPERS_BOUNDARY_CHANCE);
  }

  #goTo(event: GuiEvent, depth: number): void {
    const { scopes } = this.#index;
    const scope = scopes.of(event);
    if (scope !== MAIN_WINDOW && !this.#isOpen(scope)) {
      const opening = scopes.openerOf(event);
      const opener = opening && this.#index.get(opening.event);
      // Where a window opens only in some states, the executor knows the longer way.
      if (opening && opener && !opener.quits && this.#opensUsually(opener)) this.add(opening, depth + 1);
      else this.#leaveUntil(MAIN_WINDOW, depth);
    }
    if (this.#isOpen(scope) || scope === MAIN_WINDOW) this.#leaveUntil(scope, depth);
    this.#noteArrival(event);
  }

  #noteArrival(event: GuiEvent): void {
    const scope = this.#index.scopes.of(event);
    const index = this.#visits.findIndex((visit) => visit.scope === scope);
    if (index >= 0 || scope === MAIN_WINDOW) this.#visits.length = index + 1;
    else this.#visits.push({ scope, since: this.length });
  }

  #leaveUntil(scope: ModalScope, depth: number, turningBackWeight = TURNING_BACK_WEIGHT): void {
    // A way out may open another window, and that one the first again.
    for (let left = 0; left < MAX_DEPTH; left++) {
      const visit = this.#visits.at(-1);
      if (!visit || visit.scope === scope) return;
      if (visit.since === this.length) this.#workIn(visit.scope, depth);
      const exit = this.#exitOf(visit.scope, turningBackWeight);
      const isLeft = exit && this.#visits.includes(visit) && this.add({ event: exit.id }, depth + 1);
      if (!isLeft && this.#visits.includes(visit)) this.#visits.length = this.#visits.indexOf(visit);
    }
  }

  #workIn(scope: ModalScope, depth: number): void {
    const { random, stats } = this.#knowledge;
    const { scopes } = this.#index;
    const work = scopes.eventsIn(scope).filter((event) => !scopes.isExit(event) && !event.quits);
    const count = random.below(Math.min(work.length + 1, MAX_STEPS_IN_A_VISIT) + 1);
    for (let done = 0; done < count; done++) {
      const event = drawOne(work, (candidate) => stats.weight(candidate), random);
      if (event) this.add({ event: event.id }, depth + 2);
    }
  }

  #exitOf(scope: ModalScope, turningBackWeight: number): GuiEvent | undefined {
    const { random, stats } = this.#knowledge;
    const { scopes } = this.#index;
    const exits = scopes.eventsIn(scope).filter((event) => scopes.isExit(event) && !event.quits);
    const turnsBack = ({ gesture, label }: GuiEvent) => gesture === 'close' || TURNING_BACK.test(label);
    return drawOne(
      exits,
      (exit) => Math.sqrt(stats.weight(exit)) * (turnsBack(exit) ? turningBackWeight : 1),
      random,
    );
  }

  #isOpen(scope: ModalScope): boolean {
    return this.#visits.some((visit) => visit.scope === scope);
  }

  #opensUsually({ id }: GuiEvent): boolean {
    const { uses, openings } = this.#knowledge.stats.of(id);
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
    const { stats } = this.#knowledge;
    const { scopes } = this.#index;
    const page = this.#index.pageOf(event);
    const isTurned = page !== '' && page !== this.#page && scopes.of(event) === MAIN_WINDOW;
    this.#ms += stats.costMs(event.id) + (isTurned ? stats.wayMs(this.#index.wayTo(event)) : 0);
    if (isTurned) this.#page = page;
    for (const id of event.enables) this.#enabled.set(id, true);
    for (const id of stats.of(event.id).disables) this.#enabled.set(id, false);
    if (scopes.isExit(event)) this.#visits.pop();
    const opened = scopes.openedBy(event);
    if (opened !== undefined && !this.#isOpen(opened) && this.#opensUsually(event)) {
      this.#visits.push({ scope: opened, since: this.length });
    }
  }
}
