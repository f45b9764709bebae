import type { EventId, GuiEvent } from '../../model/event.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import { TestBuilder } from './test-builder.ts';
import type { GeneratedTest, Source } from './source.ts';

const STEPS_A_TEST = 24;
const MAX_ATTEMPTS = 2;

/** Operates each of some events once, unless the run has done so already. */
export class Sweep implements Source {
  readonly #knowledge: Knowledge;
  readonly #wanted: (event: GuiEvent) => boolean;
  readonly #attempts = new Map<EventId, number>();
  readonly #running = new Set<EventId>();

  constructor(knowledge: Knowledge, wanted: (event: GuiEvent) => boolean) {
    this.#knowledge = knowledge;
    this.#wanted = wanted;
  }

  next(): GeneratedTest | undefined {
    const { index, operated } = this.#knowledge;
    const isDue = ({ id }: GuiEvent) =>
      !operated.has(id) && !this.#running.has(id) && (this.#attempts.get(id) ?? 0) < MAX_ATTEMPTS;
    const due = index.events.filter((event) => isDue(event) && this.#wanted(event));
    if (due.length === 0) return undefined;

    const builder = new TestBuilder(this.#knowledge);
    const places = new Map<EventId, number>();
    for (const event of due.filter((each) => !index.endsTest(each))) {
      if (builder.add({ event: event.id })) places.set(event.id, builder.length - 1);
      // A rule may allow an event only at the start of a test.
      else if (builder.length === 0) this.#attempted(event.id);
      if (builder.length >= STEPS_A_TEST) break;
    }
    const last = builder.length < STEPS_A_TEST ? due.find((event) => index.endsTest(event)) : undefined;
    const steps = builder.finish(last && { event: last.id });
    if (last && steps.at(-1)?.event === last.id) places.set(last.id, steps.length - 1);
    else if (last) this.#attempted(last.id);
    if (places.size === 0) return undefined;
    for (const id of places.keys()) this.#running.add(id);
    const [first] = places.keys();
    return {
      steps,
      origin: 'every event',
      onResult: ({ outcomes }) => {
        for (const [id, place] of places) {
          this.#running.delete(id);
          if (place < outcomes.length || id === first) this.#attempted(id);
        }
      },
    };
  }

  #attempted(id: EventId): void {
    this.#attempts.set(id, (this.#attempts.get(id) ?? 0) + 1);
  }
}
