import type { EventId, GuiEvent, Step } from '../../model/event.ts';
import { drawOne } from '../sources/draw.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import { TestBuilder } from '../sources/test-builder.ts';
import type { GeneratedTest, Source } from '../sources/source.ts';
import { MAX_STEPS, type RandomGenerator } from './random-generator.ts';

/** Some faults wait for the program to end, but so must the test. */
const QUIT_CHANCE = 0.05;
/** The chance of meeting k given events in order grows with the k-th power of the subset's size. */
const WIDE_SUBSETS = [24, 80, 80];
const ACTIVE_SUBSETS = [6, 12, 24];
const MAX_OPENING_STEPS = 8;
/** The other tests, and the ends of these, are of related events. */
const SHARES = { wide: 0.52, active: 0.28 };

/** New tests, each from its own subset: a wide one, the events that change things, or a few related ones. */
export class Swarm implements Source {
  readonly #knowledge: Knowledge;
  readonly #generator: RandomGenerator;
  /** Events that have had a turn before anything was changed. */
  readonly #openers = new Set<EventId>();

  constructor(knowledge: Knowledge, generator: RandomGenerator) {
    this.#knowledge = knowledge;
    this.#generator = generator;
  }

  next(): GeneratedTest | undefined {
    const builder = new TestBuilder(this.#knowledge);
    this.#open(builder);
    const steps = this.finish(builder);
    return steps.length > 0 ? { steps, origin: 'random' } : undefined;
  }

  /** Fills the rest of a test. */
  finish(builder: TestBuilder): Step[] {
    const { random, index } = this.#knowledge;
    const generator = this.#generator;
    const length = builder.length + generator.testLength;
    const chance = random.fraction();
    if (chance < SHARES.wide) {
      const subset = generator.subset('main', random.pick(WIDE_SUBSETS));
      generator.play(builder, subset, Math.min(MAX_STEPS, Math.max(length, 2.5 * subset.length)));
    } else if (chance < SHARES.wide + SHARES.active) {
      const subset = generator.subset('active', random.pick(ACTIVE_SUBSETS));
      generator.play(builder, subset, Math.min(length, builder.length + subset.length ** 2));
    }
    for (let scenes = 0; scenes < 4 && builder.hasRoom(length); scenes++) {
      const seed = generator.anyEvent(random.below(2) === 0 ? 'all' : 'main');
      const subset = generator.subsetAround(seed ? [seed] : [], 3 + random.below(8));
      generator.play(builder, subset, builder.length + 4 * subset.length);
    }
    if (builder.length === 0 || random.fraction() < QUIT_CHANCE) {
      const quit = drawOne(index.events, ({ quits }) => Number(quits), random);
      if (quit) builder.add({ event: quit.id });
    }
    return builder.finish();
  }

  /**
   * Nothing selected, nothing typed and nothing to undo is where much code fails, and a long test is
   * there only once. So each event gets a turn there: some that change nothing, then one that does.
   */
  #open(builder: TestBuilder): void {
    const { random, index, stats, values } = this.#knowledge;
    const isDue = (event: GuiEvent) => event.startsEnabled && !this.#openers.has(event.id);
    const due = index.events.filter((event) => isDue(event) && values.valuesOf(event).length === 0);
    const { inert = [], active = [] } = Object.groupBy(due, ({ id }) =>
      stats.of(id).changes > 0 ? 'active' : 'inert',
    );
    const cheap = random
      .shuffled(inert)
      .slice(0, 2 * MAX_OPENING_STEPS)
      .filter((e) => random.fraction() < this.#generator.weight(e));
    const last = drawOne(active, (event) => this.#generator.weight(event), random);
    for (const { id } of [...cheap.slice(0, MAX_OPENING_STEPS), ...(last ? [last] : [])]) {
      this.#openers.add(id);
      builder.add({ event: id });
    }
  }
}
