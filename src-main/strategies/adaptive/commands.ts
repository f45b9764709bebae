import { MAIN_WINDOW, type EventId, type GuiEvent } from '../../model/event.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import { contextCases } from '../sources/context-cases.ts';
import type { TestBuilder } from '../sources/test-builder.ts';
import type { DocumentWork } from './document-work.ts';

const NEARBY_BUTTONS = 4;
const REPEATS = 24;
const USES_BEFORE_REPEATS = 6;
/** Repeating an event that takes more typical steps than this would use up a test. */
const MAX_REPEATED_STEPS = 3;

/** Writes one event into a test, with what gives it something to act on and what shows its result. */
export class Commands {
  readonly #knowledge: Knowledge;
  readonly #contextCases = new Map<EventId, Iterator<EventId[], undefined>>();
  /** How many uses each event must have had before it is repeated again. */
  readonly #repeatAfter = new Map<EventId, number>();

  constructor(knowledge: Knowledge) {
    this.#knowledge = knowledge;
  }

  /** Without `work`, the document is left alone. */
  write(event: GuiEvent, builder: TestBuilder, work: DocumentWork | undefined): void {
    const { index, random, tuning } = this.#knowledge;
    const isCommand =
      index.scopes.of(event) === MAIN_WINDOW && !index.workAreasIn(event.window).includes(event);
    if (random.fraction() < tuning.context)
      for (const id of this.#nextContext(event)) builder.add({ event: id });
    if (isCommand) work?.before(event);
    if (!builder.add({ event: event.id })) return;
    const fillsField = event.gesture === 'type' && event.role !== 'text-area' && event.role !== 'canvas';
    if (fillsField || (event.gesture === 'select' && event.role !== 'combo-box')) this.#read(event, builder);
    else if (this.#isToBeRepeated(event))
      for (let done = 0; done < REPEATS; done++) builder.add({ event: event.id });
    if (isCommand) work?.after(event);
  }

  /** The next row of ever stronger covering arrays over the events that its code depends on. */
  #nextContext({ id }: GuiEvent): EventId[] {
    const { index, random } = this.#knowledge;
    const context = index.contexts.get(id);
    if (!context) return [];
    const cases = this.#contextCases.get(id) ?? contextCases(new Map([[id, context]]), random);
    const { value } = cases.next();
    if (value) this.#contextCases.set(id, cases);
    else this.#contextCases.delete(id);
    return value?.slice(0, -1) ?? [];
  }

  /** What reads a field or a selection is usually Enter in it, or a button soon after it. */
  #read(field: GuiEvent, builder: TestBuilder): void {
    const { index, random } = this.#knowledge;
    const events = index.eventsIn(field.window);
    const readers = events
      .slice(events.indexOf(field) + 1)
      .filter((event) => event.role === 'button' || event.stroke === 'enter')
      .filter((event) => index.conventionOf(event) !== 'decline' && builder.screen.isShown(event));
    if (readers.length > 0) builder.add({ event: random.pick(readers.slice(0, NEARBY_BUTTONS)).id });
  }

  /** When its ordinary uses have had their turn, and then ever more seldom. */
  #isToBeRepeated(event: GuiEvent): boolean {
    const { index, stats, random, tuning } = this.#knowledge;
    const { uses, openings } = stats.of(event.id);
    const ms = [...index.menusOf(event), event.id].reduce((sum, id) => sum + stats.costMs(id), 0);
    const isPlain =
      event.kind === 'system' && openings === 0 && !['radio', 'tab', 'check-box'].includes(event.role);
    const isDue = uses >= (this.#repeatAfter.get(event.id) ?? USES_BEFORE_REPEATS);
    if (!isPlain || !isDue || ms > MAX_REPEATED_STEPS * stats.stepMs || random.fraction() >= tuning.repeating)
      return false;
    this.#repeatAfter.set(event.id, 2 * (uses + REPEATS));
    return true;
  }
}
