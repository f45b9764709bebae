import type { GuiEvent, Step } from '../../model/event.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import { TestBuilder } from '../sources/test-builder.ts';
import type { GeneratedTest, Source } from '../sources/source.ts';
import type { Corpus, Entry } from './corpus.ts';
import { MAX_STEPS, type RandomGenerator } from './random-generator.ts';

/** The last steps of an entry are the likeliest to have mattered. */
const TAIL = 4;
const STUTTER = 3;
const RUN_UP = 20;

/** Builds on the sequences that found something: a state that was new once may have more behind it. */
export class Mutator implements Source {
  readonly #knowledge: Knowledge;
  readonly #generator: RandomGenerator;
  readonly #corpus: Corpus;

  constructor(knowledge: Knowledge, generator: RandomGenerator, corpus: Corpus) {
    this.#knowledge = knowledge;
    this.#generator = generator;
    this.#corpus = corpus;
  }

  next(): GeneratedTest | undefined {
    const entry = this.#corpus.pick();
    if (!entry) return undefined;
    const builder = new TestBuilder(this.#knowledge);
    if (entry.picks % 6 === 1) this.#extend(builder, entry);
    else if (entry.picks % 3 === 0 || !this.#stutter(builder, entry)) this.#vary(builder, entry);
    const steps = builder.finish();
    return steps.length > 0 ? { steps, origin: 'mutation' } : undefined;
  }

  /** The entry, then as many different events as fit, its relatives first. */
  #extend(builder: TestBuilder, { steps }: Entry): void {
    const generator = this.#generator;
    builder.copy(steps);
    const near = generator.subsetAround(this.#eventsOf(steps.slice(-1)), 8);
    generator.play(builder, near, builder.length + near.length);
    const wide = generator.subset('main', MAX_STEPS - builder.length);
    generator.play(builder, wide, Math.max(generator.testLength, builder.length + wide.length));
  }

  /**
   * The entry's last steps again and again, each time with another event straight after them.
   * False, with nothing written, when every event has had that place.
   */
  #stutter(builder: TestBuilder, { steps, followers }: Entry): boolean {
    const generator = this.#generator;
    const tail = steps.slice(-STUTTER);
    const candidates = [
      ...generator.subsetAround(this.#eventsOf(tail), 10),
      ...generator.subset('active', MAX_STEPS / 8),
      ...generator.subset('main', MAX_STEPS),
    ];
    const due = new Set(candidates.map(({ id }) => id)).difference(followers);
    if (due.size === 0) return false;
    builder.copy(steps.slice(-RUN_UP));
    for (const event of due) {
      if (!builder.hasRoom(MAX_STEPS - STUTTER)) break;
      followers.add(event);
      builder.add({ event });
      for (const step of tail) builder.add(step);
    }
    return true;
  }

  /** The entry with steps dropped, put in or given other values, then its last events in other orders. */
  #vary(builder: TestBuilder, { steps }: Entry): void {
    const { random } = this.#knowledge;
    const generator = this.#generator;
    const other = random.below(3) === 0 ? this.#corpus.pick() : undefined;
    const keep = random.pick([0.3, 0.6, 0.9]);
    for (const [index, step] of steps.entries()) {
      if (index < steps.length - TAIL && random.fraction() > keep) continue;
      if (index === steps.length - 1)
        for (const spliced of other?.steps.slice(-TAIL) ?? []) builder.add(spliced);
      builder.add(random.below(5) === 0 ? { event: step.event } : step);
    }
    const subset = generator.subsetAround(this.#eventsOf(steps.slice(-TAIL)), TAIL + 1 + random.below(6));
    generator.play(builder, subset, builder.length + 4 * subset.length);
  }

  #eventsOf(steps: Step[]): GuiEvent[] {
    return steps.flatMap(({ event }) => this.#knowledge.index.get(event) ?? []);
  }
}
