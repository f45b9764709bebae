import type { GuiEvent, Step } from '../../model/event.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import { Script } from '../script.ts';
import type { Offer, Source } from '../source.ts';
import { byPage } from './by-page.ts';
import type { Improviser } from './improviser.ts';

const MAX_OFFERS = 3;
const NEARBY_BUTTONS = 4;

/** Tries each value of each event once, and follows it with something that would read it. */
export class ValueSweep implements Source {
  readonly #knowledge: Knowledge;
  readonly #improviser: Improviser;
  readonly #offers = new Map<string, number>();
  /** Events with no value left to offer. */
  readonly #spent = new Set<GuiEvent>();

  constructor(knowledge: Knowledge, improviser: Improviser) {
    this.#knowledge = knowledge;
    this.#improviser = improviser;
  }

  next(): Offer | undefined {
    const { terrain, random } = this.#knowledge;
    const script = new Script(this.#knowledge);
    const length = this.#improviser.testLength;
    /** Each value, with the number of steps that it takes to have it read. */
    const offered: [Step, number][] = [];
    const due = terrain.events.filter((event) => !this.#spent.has(event) && !event.quits);
    for (const { event } of byPage(
      due.map((event) => ({ event, page: terrain.pageOf(event) })),
      random,
    )) {
      if (!script.hasRoom(length)) break;
      const values = this.#dueValues(event);
      if (values.length === 0) this.#spent.add(event);
      // Slow events, and those that were missing when their turn came, wait until the rest are done.
      else if (script.length > 0 && random.fraction() > 3 * this.#improviser.weight(event)) continue;
      // A few values at a time share the cost of getting to the widget.
      for (const value of random.shuffled(values).slice(0, 3)) {
        this.#offers.set(keyOf(event, value), (this.#offers.get(keyOf(event, value)) ?? 0) + 1);
        const step = { event: event.id, value };
        if (!script.add(step)) continue;
        this.#follow(script, event);
        offered.push([step, script.length]);
      }
    }
    if (script.length === 0) return undefined;
    return {
      steps: script.finish(),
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

  #follow(script: Script, event: GuiEvent): void {
    const { terrain, random } = this.#knowledge;
    if (terrain.stages.isExit(event)) return;
    const inWindow = terrain.eventsIn(event.window);
    // The button that reads a field usually comes soon after it.
    const buttons = inWindow
      .slice(inWindow.indexOf(event) + 1)
      .filter(({ role, quits }) => role === 'button' && !quits)
      .slice(0, NEARBY_BUTTONS);
    const takesText = event.gesture === 'type' && event.role !== 'text-area';
    const readers = takesText
      ? random.shuffled(buttons.filter((button) => !terrain.stages.isExit(button)))
      : [];
    for (const reader of readers.slice(0, 2)) script.add({ event: reader.id });
    const relative =
      readers.length === 0 && random.below(2) === 0 ? this.#improviser.relativeOf(event) : undefined;
    if (relative?.window === event.window) script.add({ event: relative.id });
    if (takesText) script.confirm();
  }
}

function keyOf({ id }: GuiEvent, value: string): string {
  return `${id}\n${value}`;
}
