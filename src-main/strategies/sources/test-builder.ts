import { MAIN_WINDOW, type EventId, type GuiEvent, type Step } from '../../model/event.ts';
import type { ModalScope } from '../../model/modal-scopes.ts';
import { RuleChecker } from '../../plan/legality.ts';
import type { EventIndex } from '../knowledge/event-index.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import { drawOne } from './draw.ts';
import { ExpectedScreen } from './expected-screen.ts';

/** How many events may be put in, one for the sake of the next, to enable or reach a step. */
const MAX_DEPTH = 4;
const MAX_STEPS_IN_A_VISIT = 8;
/** A step that is there to enable another had better work. */
const HELPERS_BOUNDARY_CHANCE = 0.2;
/** Most windows act only when they are accepted. */
const DECLINING_WEIGHT = 0.1;

/**
 * Writes one test. Given the steps that matter, it adds what a person would: what shows or enables a step, the
 * way into its window, and some work and a way out once there. It leaves out steps that break the design's
 * rules, that could not be done, or that would end the test.
 */
export class TestBuilder {
  readonly steps: Step[] = [];
  readonly screen: ExpectedScreen;
  /** Steps that were left out because they might end the test. One of them can be its last. */
  readonly postponed: Step[] = [];
  /** How long the steps should take. */
  ms = 0;
  readonly #knowledge: Knowledge;
  readonly #index: EventIndex;
  /** The modal windows that should be open, and how long the test was when each opened. */
  readonly #visits: { scope: ModalScope; since: number }[] = [];
  #rules: RuleChecker;

  constructor(knowledge: Knowledge) {
    this.#knowledge = knowledge;
    this.#index = knowledge.index;
    this.#rules = new RuleChecker(knowledge.context.design.rules);
    this.screen = new ExpectedScreen(knowledge);
  }

  get length(): number {
    return this.steps.length;
  }

  get scope(): ModalScope {
    return this.#visits.at(-1)?.scope ?? MAIN_WINDOW;
  }

  /** Takes steps as they are, up to the first that breaks a rule. */
  copy(steps: Step[]): boolean {
    return steps.every((step) => this.#write(step));
  }

  /** Says whether the step went in. Without a value it gets one. */
  add(step: Step, depth = 0, boundaryChance?: number): boolean {
    const { random, values, stats, tuning } = this.#knowledge;
    const event = this.#index.get(step.event);
    if (!event || depth > MAX_DEPTH) return false;
    const whole = step.value === undefined ? values.step(event, boundaryChance) : step;
    if (this.#index.endsTest(event) || random.fraction() < stats.risk(event.id)) {
      this.postponed.push(whole);
      return false;
    }
    const foresees = random.fraction() < tuning.foresight;
    this.#prepare(event, depth, foresees);
    if (foresees && this.screen.isLost(event)) return false;
    this.#goTo(event, depth);
    return this.#write(whole);
  }

  /** Closes the open windows, and then takes a last step, which may end the program. */
  finish(last?: Step): Step[] {
    this.#leaveUntil(MAIN_WINDOW, 0);
    if (last) this.#write(last);
    return this.steps;
  }

  #prepare(event: GuiEvent, depth: number, foresees: boolean): void {
    const { random, stats } = this.#knowledge;
    const objection = this.#rules.objection(event.id);
    const named = (ids: EventId[]) => ids.flatMap((id) => this.#index.get(id) ?? []);
    let helpers: GuiEvent[] = [];
    if (objection?.kind === 'requires') helpers = named(objection.anyOf);
    else if (objection?.kind === 'not-after') helpers = named(objection.until);
    else if (foresees && this.screen.isLost(event)) helpers = this.#index.revealersOf(event.id);
    else if (foresees && !this.screen.isEnabled(event)) helpers = this.#index.enablersOf(event.id);
    // One that needs no help itself is the likeliest to work.
    const weightOf = (helper: GuiEvent) =>
      helper === event || this.screen.isLost(helper)
        ? 0
        : stats.weight(helper) * (this.screen.isEnabled(helper) ? 10 : 1);
    const helper = drawOne(helpers, weightOf, random);
    if (helper) this.add({ event: helper.id }, depth + 1, HELPERS_BOUNDARY_CHANCE);
  }

  #goTo(event: GuiEvent, depth: number): void {
    const { scopes } = this.#index;
    const scope = scopes.of(event);
    if (!this.#isOpen(scope)) {
      const opener = scopes.openerOf(event);
      // Where a window opens only in some states, the executor knows the longer way.
      if (opener && this.#opensUsually(opener.event)) this.add(opener, depth + 1);
      else this.#leaveUntil(MAIN_WINDOW, depth);
    }
    if (this.#isOpen(scope)) this.#leaveUntil(scope, depth);
  }

  #leaveUntil(scope: ModalScope, depth: number): void {
    const { random, stats } = this.#knowledge;
    const { scopes } = this.#index;
    // A way out may open another window, and that one the first again.
    for (let left = 0; left < MAX_DEPTH; left++) {
      const visit = this.#visits.at(-1);
      if (!visit || visit.scope === scope) return;
      const events = scopes.eventsIn(visit.scope).filter((event) => !this.#index.endsTest(event));
      const isExit = (event: GuiEvent) => scopes.isExit(event) || this.#index.closesWindow(event);
      const work = visit.since === this.length ? events.filter((event) => !isExit(event)) : [];
      for (let count = random.below(Math.min(work.length, MAX_STEPS_IN_A_VISIT) + 1); count > 0; count--) {
        const event = drawOne(
          work,
          (each) => stats.weight(each) * (this.screen.isShown(each) ? 1 : 0.1),
          random,
        );
        if (event) this.add({ event: event.id }, depth + 2);
      }
      const weightOf = (exit: GuiEvent) =>
        Math.sqrt(stats.weight(exit)) * (this.#index.conventionOf(exit) === 'decline' ? DECLINING_WEIGHT : 1);
      const exit = drawOne(events.filter(isExit), weightOf, random);
      if (exit && this.#visits.includes(visit)) this.add({ event: exit.id }, depth + 1);
      // The executor closes a window that is still in the way.
      if (this.#visits.at(-1) === visit) this.#visits.pop();
    }
  }

  #isOpen(scope: ModalScope): boolean {
    return scope === MAIN_WINDOW || this.#visits.some((visit) => visit.scope === scope);
  }

  #opensUsually(id: EventId): boolean {
    const { uses, openings } = this.#knowledge.stats.of(id);
    return 2 * openings >= uses;
  }

  #write(step: Step): boolean {
    const { context, stats } = this.#knowledge;
    const rules = this.#rules.after(step.event);
    if (!rules || context.isExcluded(step.event)) return false;
    this.#rules = rules;
    this.steps.push(step);
    const event = this.#index.get(step.event);
    if (!event) return true;
    const way = this.screen.isShown(event)
      ? this.#index.menusOf(event)
      : event.reach.map((each) => each.event);
    for (const id of [...way, event.id]) this.ms += stats.costMs(id);
    this.screen.perform(event);
    this.#noteWindows(event);
    return true;
  }

  #noteWindows(event: GuiEvent): void {
    const { scopes } = this.#index;
    const scope = scopes.of(event);
    if (this.#isOpen(scope))
      this.#visits.length = this.#visits.findIndex((visit) => visit.scope === scope) + 1;
    else this.#visits.push({ scope, since: -1 });
    if (scopes.isExit(event)) this.#visits.pop();
    const opened = scopes.openedBy(event);
    if (opened !== undefined && !this.#isOpen(opened) && this.#opensUsually(event.id)) {
      this.#visits.push({ scope: opened, since: this.length });
    }
  }
}
