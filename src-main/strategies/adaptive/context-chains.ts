import type { EventId } from '../../model/event.ts';
import { contextCases } from '../context-cases.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import { Script } from '../script.ts';
import type { Offer, Source } from '../source.ts';
import { FULL_WEIGHT, type Improviser } from './improviser.ts';

/** Context-sensitive events after combinations of their contexts, many to a test. */
export class ContextChains implements Source {
  readonly #knowledge: Knowledge;
  readonly #improviser: Improviser;
  #cases: Iterator<EventId[], unknown> | undefined;

  constructor(knowledge: Knowledge, improviser: Improviser) {
    this.#knowledge = knowledge;
    this.#improviser = improviser;
  }

  next(): Offer | undefined {
    const { terrain, random } = this.#knowledge;
    const cases = (this.#cases ??= contextCases(terrain.contexts, random));
    const script = new Script(this.#knowledge);
    const length = this.#improviser.testLength;
    for (let read = 0; read < 4 * length && script.hasRoom(length); read++) {
      const next = cases.next();
      if (next.done) break;
      const events = next.value.flatMap((id) => terrain.get(id) ?? []);
      // A case goes in only as often as its slowest event deserves.
      const weight = Math.min(...events.map((event) => this.#improviser.weight(event)));
      if (random.fraction() * FULL_WEIGHT < weight) for (const { id } of events) script.add({ event: id });
    }
    return script.length > 0 ? { steps: script.finish(), origin: 'context' } : undefined;
  }
}
