import { MAIN_WINDOW, type EventId, type GuiEvent, type Step } from '../../model/event.ts';
import { drawOne, WeightedSampler } from '../sources/draw.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import type { EventIndex } from '../knowledge/event-index.ts';
import type { TestBuilder } from '../sources/test-builder.ts';
import { byPage } from './by-page.ts';
import { Neighbours } from './neighbours.ts';

/** Steps take this many times as long as the reset before them, within bounds that keep shrinking quick. */
const STEPS_TO_RESET = 5;
const LENGTHS = { least: 40, most: 120 };
/** Even for a test that needs the room to go round many events. */
export const MAX_STEPS = 120;
/** How many of the events still due in a round are weighed for the next place. */
const LOOK_AHEAD = 6;
/** An event of this weight takes part in every round. */
export const FULL_WEIGHT = 0.65;
const DUPLICATE_WEIGHT = 0.15;
const CHANGED_WEIGHT = 4;
const REPEAT_CHANCES = { any: 0.06, firstLong: 0.04, laterLong: 0.002 };
const LONG_REPEATS = [6, 12, 12, 21];
/** Several steps on a page share the cost of turning to it. */
export const SHARE_OF_PAGE_TURN = 0.4;

/** `main` leaves modal windows to their doors. `active` are the events that have been seen to change something. */
type Among = 'all' | 'main' | 'active';

interface Part {
  step: Step;
  weight: number;
  page: string;
}

/**
 * Makes up sequences from a small subset of events. The subset takes turns in shuffled rounds: two rounds
 * hold most of its ordered triples, where as many independent draws would hold a third of them.
 * Leaving most events out of a test also keeps them from undoing what the others build up.
 */
export class RandomGenerator {
  readonly #knowledge: Knowledge;
  readonly #first: Set<EventId>;
  readonly #neighbours = new Neighbours();
  readonly #repeatedAtLength = new Set<EventId>();
  #urns: ({ index: EventIndex; draws: number } & Record<Among, WeightedSampler<GuiEvent>>) | undefined;

  constructor(knowledge: Knowledge) {
    this.#knowledge = knowledge;
    this.#first = new Set(knowledge.context.first);
  }

  get testLength(): number {
    const { resetMs, typicalStepMs } = this.#knowledge.stats;
    const fitting = (STEPS_TO_RESET * resetMs) / typicalStepMs;
    return Math.round(Math.min(LENGTHS.most, Math.max(LENGTHS.least, fitting)));
  }

  weight(event: GuiEvent): number {
    const { stats, index } = this.#knowledge;
    if (event.quits) return 0;
    const duplicate = index.representatives.has(event.id) ? DUPLICATE_WEIGHT : 1;
    const changed = this.#first.has(event.id) ? CHANGED_WEIGHT : 1;
    // A opening stands for the events behind it.
    const opened = index.scopes.openedBy(event);
    const room = opened === undefined ? 1 : Math.cbrt(index.scopes.eventsIn(opened).length);
    return stats.weight(event, this.#detourMs(event)) * duplicate * changed * room;
  }

  /** Any event, by its weight. */
  anyEvent(among: Among): GuiEvent | undefined {
    return this.#currentUrns()[among].draw(this.#knowledge.random);
  }

  /** Up to `size` different events from all over the program. */
  subset(among: Among, size: number): GuiEvent[] {
    const subset = new Set<GuiEvent>();
    for (let draws = 0; draws < 4 * size && subset.size < size; draws++) {
      const event = this.anyEvent(among);
      if (event) subset.add(event);
    }
    return [...subset];
  }

  /** The given events and others that are related to them. */
  subsetAround(seeds: GuiEvent[], size: number): GuiEvent[] {
    const subset = [...new Set(seeds)];
    for (let draws = 0; draws < 3 * size && subset.length > 0 && subset.length < size; draws++) {
      const event = this.relativeOf(this.#knowledge.random.pick(subset));
      if (event && !subset.includes(event)) subset.push(event);
    }
    return subset.filter(({ quits }) => !quits);
  }

  /** Most often an event that acts on the same thing, else one from nearby, else any. */
  relativeOf(event: GuiEvent): GuiEvent | undefined {
    const { random, index } = this.#knowledge;
    const relatedEvents = index.groupsOf(event);
    const chance = random.fraction();
    if (chance >= 0.85) return this.anyEvent('main');
    let circle = chance < 0.7 ? index.siblingsOf(event) : index.eventsIn(event.window);
    if (chance < 0.45 && relatedEvents.length > 0) circle = random.pick(relatedEvents);
    const few =
      circle.length > LOOK_AHEAD ? Array.from({ length: LOOK_AHEAD }, () => random.pick(circle)) : circle;
    return drawOne(few, (candidate) => this.weight(candidate), random);
  }

  /** Adds rounds of the subset until the builder is `length` steps long. */
  play(builder: TestBuilder, subset: GuiEvent[], length: number): void {
    const { random, values, index } = this.#knowledge;
    // Now and then an event keeps its value, as a name does that later steps must match.
    const keepsValues = random.below(4) === 0;
    const parts = subset.map((event) => ({
      step: keepsValues ? values.step(event) : { event: event.id },
      weight: this.weight(event),
      page: index.pageOf(event),
    }));
    // Slow events sit most rounds out, unless the whole subset is slow.
    const enough = Math.min(FULL_WEIGHT, Math.max(...parts.map(({ weight }) => weight)));
    const isPresent = ({ weight }: Part) => random.fraction() * enough <= weight;
    let round: Part[] = [];
    for (let turns = 0; turns < length && builder.hasRoom(length); turns++) {
      if (round.length === 0) {
        round = byPage(parts.filter(isPresent), random);
      }
      const [part] = round.splice(this.#freshest(builder.steps, round), 1);
      if (!part) return;
      for (let times = this.#repeats(part.step.event); times > 0; times--) {
        this.#neighbours.note(builder.steps, part.step);
        builder.add(part.step);
      }
    }
  }

  /** What getting to an event, and back out of a modal window, adds to its cost. */
  #detourMs(event: GuiEvent): number {
    const { stats, index } = this.#knowledge;
    const isModal = index.scopes.of(event) !== MAIN_WINDOW;
    const wayMs = stats.wayMs(index.wayTo(event)) * (isModal ? 1 : SHARE_OF_PAGE_TURN);
    return wayMs + (event.kind === 'opens-modal' ? stats.costMs(event.id) : 0);
  }

  /** The index of the step that has least often been next to the last ones, without leaving the page that is due. */
  #freshest(written: Step[], round: Part[]): number {
    const staleness = round
      .slice(0, LOOK_AHEAD)
      .map(({ step, page }) =>
        page === round[0]?.page ? this.#neighbours.staleness(written, step) : Infinity,
      );
    return staleness.indexOf(Math.min(...staleness));
  }

  /** Doing a cheap thing again and again runs a counter, a stack or a list to its end. */
  #repeats(id: EventId): number {
    const { random, stats, index } = this.#knowledge;
    const event = index.get(id);
    const isSwitch = event?.role === 'radio' || event?.role === 'tab' || event?.role === 'check-box';
    if (!event || isSwitch || this.weight(event) < FULL_WEIGHT) return 1;
    const chance = random.fraction();
    if (stats.of(id).openings > 0 || chance > REPEAT_CHANCES.any) return 1;
    if (chance > (this.#repeatedAtLength.has(id) ? REPEAT_CHANCES.laterLong : REPEAT_CHANCES.firstLong))
      return 2;
    this.#repeatedAtLength.add(id);
    return random.pick(LONG_REPEATS);
  }

  /** Weights drift slowly, so working them all out for every test would be a waste on a large program. */
  #currentUrns() {
    const { index } = this.#knowledge;
    if (this.#urns?.index !== index || ++this.#urns.draws > index.events.length / 4 + 20) {
      const { scopes } = index;
      const isActive = ({ id }: GuiEvent) => this.#knowledge.stats.of(id).changes > 0;
      this.#urns = {
        index,
        draws: 0,
        all: new WeightedSampler(index.events, (event) => this.weight(event)),
        main: new WeightedSampler(scopes.eventsIn(MAIN_WINDOW), (event) => this.weight(event)),
        active: new WeightedSampler(index.events.filter(isActive), (event) => this.weight(event)),
      };
    }
    return this.#urns;
  }
}
