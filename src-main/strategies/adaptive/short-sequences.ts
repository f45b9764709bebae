import { isInGreeting } from '../../model/conventions.ts';
import type { EventId, GuiEvent } from '../../model/event.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import { drawOne } from '../sources/draw.ts';
import type { TestBuilder } from '../sources/test-builder.ts';

const STEPS_A_TURN = 32;
/** How many events are weighed for the next place. */
const LOOK_AHEAD = 6;
/** An event that shows or hides so many others leads away from them. */
const MAX_DISTURBED = 5;
const MAX_REMEMBERED = 500_000;

/**
 * Covers the pairs and triples of quick events that are on screen together, in every order, wherever in a test
 * they fall. A keypad or form with Clear and a button that submits gets each pair between those two.
 */
export class ShortSequences {
  readonly #knowledge: Knowledge;
  readonly #covered = new Set<string>();

  constructor(knowledge: Knowledge) {
    this.#knowledge = knowledge;
  }

  write(builder: TestBuilder): void {
    const { index, stats, random, effects } = this.#knowledge;
    const weightOf = (event: GuiEvent) => stats.weight(event) / (1 + index.menusOf(event).length) ** 2;
    const staysPut = ({ id, kind }: GuiEvent) =>
      kind === 'system' && effects.of(id).hides.size + effects.of(id).shows.size < MAX_DISTURBED;
    const first = drawOne(
      index.events,
      (event) => (staysPut(event) && !isInGreeting(event) ? weightOf(event) : 0),
      random,
    );
    if (!first || !builder.add({ event: first.id })) return;
    const shown = index
      .eventsIn(first.window)
      .filter((event) => staysPut(event) && builder.screen.isShown(event));
    const [clear, submit] = (['clear', 'submit'] as const).map((convention) =>
      drawOne(shown, (event) => (index.conventionOf(event) === convention ? weightOf(event) : 0), random),
    );
    const isFramed = clear && submit && random.below(4) > 0;
    if (this.#covered.size > MAX_REMEMBERED) this.#covered.clear();

    let recent: EventId[] = [];
    for (let place = 0; place < STEPS_A_TURN; place++) {
      const frame = isFramed ? [clear, undefined, undefined, submit][place % 4] : undefined;
      const event = frame ?? this.#freshest(recent, shown, weightOf);
      if (!event || !builder.add({ event: event.id })) continue;
      for (const key of keysOf(recent, event.id)) this.#covered.add(key);
      recent = [...recent.slice(-1), event.id];
    }
  }

  #freshest(
    recent: EventId[],
    events: GuiEvent[],
    weightOf: (event: GuiEvent) => number,
  ): GuiEvent | undefined {
    const { random } = this.#knowledge;
    const few = Array.from({ length: events.length > 0 ? LOOK_AHEAD : 0 }, () => random.pick(events));
    const fresh = ({ id }: GuiEvent) => keysOf(recent, id).filter((key) => !this.#covered.has(key)).length;
    return drawOne(few, (event) => weightOf(event) * 30 ** fresh(event), random);
  }
}

/** The pair and the triple that an event would end. */
function keysOf(recent: EventId[], id: EventId): string[] {
  return [recent.slice(-1), recent].map((before) => [...before, id].join('\n'));
}
