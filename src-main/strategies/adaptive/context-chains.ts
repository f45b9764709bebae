import type { EventId } from '../../model/event.ts';
import { contextCases } from '../sources/context-cases.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import { TestBuilder } from '../sources/test-builder.ts';
import type { GeneratedTest, Source } from '../sources/source.ts';
import { FULL_WEIGHT, type RandomGenerator } from './random-generator.ts';

/** Context-sensitive events after combinations of their contexts, many to a test. */
export class ContextChains implements Source {
  readonly #knowledge: Knowledge;
  readonly #generator: RandomGenerator;
  #cases: Iterator<EventId[], unknown> | undefined;

  constructor(knowledge: Knowledge, generator: RandomGenerator) {
    this.#knowledge = knowledge;
    this.#generator = generator;
  }

  next(): GeneratedTest | undefined {
    const { index, random } = this.#knowledge;
    const cases = (this.#cases ??= contextCases(index.contexts, random));
    const builder = new TestBuilder(this.#knowledge);
    const length = this.#generator.testLength;
    for (let read = 0; read < 4 * length && builder.hasRoom(length); read++) {
      const next = cases.next();
      if (next.done) break;
      const events = next.value.flatMap((id) => index.get(id) ?? []);
      // A case goes in only as often as its slowest event deserves.
      const weight = Math.min(...events.map((event) => this.#generator.weight(event)));
      if (random.fraction() * FULL_WEIGHT < weight) for (const { id } of events) builder.add({ event: id });
    }
    return builder.length > 0 ? { steps: builder.finish(), origin: 'context' } : undefined;
  }
}
