import type { GuiEvent, Step } from '../../model/event.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import { TestBuilder } from '../sources/test-builder.ts';
import type { GeneratedTest, Source } from '../sources/source.ts';
import { byPage } from './by-page.ts';
import type { RandomGenerator } from './random-generator.ts';

const MAX_OFFERS = 3;
const NEARBY_BUTTONS = 4;

/** Tries each value of each event once, and follows it with something that would read it. */
export class ValueSweep implements Source {
  readonly #knowledge: Knowledge;
  readonly #generator: RandomGenerator;
  readonly #offers = new Map<string, number>();
  /** Events with no value left to test. */
  readonly #spent = new Set<GuiEvent>();

  constructor(knowledge: Knowledge, generator: RandomGenerator) {
    this.#knowledge = knowledge;
    this.#generator = generator;
  }

  next(): GeneratedTest | undefined {
    const { index, random } = this.#knowledge;
    const builder = new TestBuilder(this.#knowledge);
    const length = this.#generator.testLength;
    /** Each value, with the number of steps that it takes to have it read. */
    const offered: [Step, number][] = [];
    const due = index.events.filter((event) => !this.#spent.has(event) && !event.quits);
    for (const { event } of byPage(
      due.map((event) => ({ event, page: index.pageOf(event) })),
      random,
    )) {
      if (!builder.hasRoom(length)) break;
      const values = this.#dueValues(event);
      if (values.length === 0) this.#spent.add(event);
      // Slow events, and those that were missing when their turn came, wait until the rest are done.
      else if (builder.length > 0 && random.fraction() > 3 * this.#generator.weight(event)) continue;
      // A few values at a time share the cost of getting to the widget.
      for (const value of random.shuffled(values).slice(0, 3)) {
        this.#offers.set(keyOf(event, value), (this.#offers.get(keyOf(event, value)) ?? 0) + 1);
        const step = { event: event.id, value };
        if (!builder.add(step)) continue;
        this.#follow(builder, event);
        offered.push([step, builder.length]);
      }
    }
    if (builder.length === 0) return undefined;
    return {
      steps: builder.finish(),
      origin: 'every value',
      onResult: ({ outcomes }) => {
        for (const [step, end] of offered) if (end <= outcomes.length) this.#knowledge.values.markTried(step);
      },
    };
  }

  #dueValues(event: GuiEvent): string[] {
    const untried = this.#knowledge.values.untried(event);
    return untried.filter((value) => (this.#offers.get(keyOf(event, value)) ?? 0) < MAX_OFFERS);
  }

  #follow(builder: TestBuilder, event: GuiEvent): void {
    const { index, random } = this.#knowledge;
    if (index.scopes.isExit(event)) return;
    const inWindow = index.eventsIn(event.window);
    // The button that reads a field usually comes soon after it.
    const buttons = inWindow
      .slice(inWindow.indexOf(event) + 1)
      .filter(({ role, quits }) => role === 'button' && !quits)
      .slice(0, NEARBY_BUTTONS);
    const takesText = event.gesture === 'type' && event.role !== 'text-area';
    const readers = takesText
      ? random.shuffled(buttons.filter((button) => !index.scopes.isExit(button)))
      : [];
    for (const reader of readers.slice(0, 2)) builder.add({ event: reader.id });
    const relative =
      readers.length === 0 && random.below(2) === 0 ? this.#generator.relativeOf(event) : undefined;
    if (relative?.window === event.window) builder.add({ event: relative.id });
    if (takesText) builder.confirm();
  }
}

function keyOf({ id }: GuiEvent, value: string): string {
  return `${id}\n${value}`;
}
