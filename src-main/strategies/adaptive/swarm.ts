import type { EventId, GuiEvent, Step } from '../../model/event.ts';
import { drawOne } from '../draw.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import { Script } from '../script.ts';
import type { Offer, Source } from '../source.ts';
import { MAX_STEPS, type Improviser } from './improviser.ts';

/** Some faults wait for the program to end, but so must the test. */
const QUIT_CHANCE = 0.05;
/** The chance of meeting k given events in order grows with the k-th power of the cast's size. */
const WIDE_CASTS = [24, 80, 80];
const ACTIVE_CASTS = [6, 12, 24];
const MAX_OPENING_STEPS = 8;
/** The other tests, and the ends of these, are of related events. */
const SHARES = { wide: 0.52, active: 0.28 };

/** New tests, each from its own cast: a wide one, the events that change things, or a few related ones. */
export class Swarm implements Source {
  readonly #knowledge: Knowledge;
  readonly #improviser: Improviser;
  /** Events that have had a turn before anything was changed. */
  readonly #openers = new Set<EventId>();

  constructor(knowledge: Knowledge, improviser: Improviser) {
    this.#knowledge = knowledge;
    this.#improviser = improviser;
  }

  next(): Offer | undefined {
    const script = new Script(this.#knowledge);
    this.#open(script);
    const steps = this.finish(script);
    return steps.length > 0 ? { steps, origin: 'random' } : undefined;
  }

  /** Fills the rest of a test. */
  finish(script: Script): Step[] {
    const { random, terrain } = this.#knowledge;
    const improviser = this.#improviser;
    const length = script.length + improviser.testLength;
    const chance = random.fraction();
    if (chance < SHARES.wide) {
      const cast = improviser.cast('main', random.pick(WIDE_CASTS));
      improviser.play(script, cast, Math.min(MAX_STEPS, Math.max(length, 2.5 * cast.length)));
    } else if (chance < SHARES.wide + SHARES.active) {
      const cast = improviser.cast('active', random.pick(ACTIVE_CASTS));
      improviser.play(script, cast, Math.min(length, script.length + cast.length ** 2));
    }
    for (let scenes = 0; scenes < 4 && script.hasRoom(length); scenes++) {
      const seed = improviser.anyEvent(random.below(2) === 0 ? 'all' : 'main');
      const cast = improviser.castAround(seed ? [seed] : [], 3 + random.below(8));
      improviser.play(script, cast, script.length + 4 * cast.length);
    }
    if (script.length === 0 || random.fraction() < QUIT_CHANCE) {
      const quit = drawOne(terrain.events, ({ quits }) => Number(quits), random);
      if (quit) script.add({ event: quit.id });
    }
    return script.finish();
  }

  /**
   * Nothing selected, nothing typed and nothing to undo is where much code fails, and a long test is
   * there only once. So each event gets a turn there: some that change nothing, then one that does.
   */
  #open(script: Script): void {
    const { random, terrain, ledger, values } = this.#knowledge;
    const isDue = (event: GuiEvent) => event.startsEnabled && !this.#openers.has(event.id);
    const due = terrain.events.filter((event) => isDue(event) && values.valuesOf(event).length === 0);
    const { inert = [], active = [] } = Object.groupBy(due, ({ id }) =>
      ledger.of(id).changes > 0 ? 'active' : 'inert',
    );
    const cheap = random
      .shuffled(inert)
      .slice(0, 2 * MAX_OPENING_STEPS)
      .filter((e) => random.fraction() < this.#improviser.weight(e));
    const last = drawOne(active, (event) => this.#improviser.weight(event), random);
    for (const { id } of [...cheap.slice(0, MAX_OPENING_STEPS), ...(last ? [last] : [])]) {
      this.#openers.add(id);
      script.add({ event: id });
    }
  }
}
