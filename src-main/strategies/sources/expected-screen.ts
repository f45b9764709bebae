import type { EventId, GuiEvent } from '../../model/event.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';

/** What should be on screen after the steps of a test so far, going by what those events have done before. */
export class ExpectedScreen {
  readonly #knowledge: Knowledge;
  readonly #shown = new Map<EventId, boolean>();
  readonly #enabled = new Map<EventId, boolean>();

  constructor(knowledge: Knowledge) {
    this.#knowledge = knowledge;
  }

  isEnabled({ id, startsEnabled }: GuiEvent): boolean {
    return this.#enabled.get(id) ?? startsEnabled;
  }

  /** Menus need not be open. */
  isShown(event: GuiEvent): boolean {
    return this.#shown.get(event.id) ?? !this.#knowledge.index.openerOf(event);
  }

  /** Neither it nor anything on its way is shown, so the executor will not get to it. */
  isLost(event: GuiEvent): boolean {
    const way = event.reach.flatMap((step) => this.#knowledge.context.model.get(step.event) ?? []);
    return ![event, ...way].some((each) => each.role !== 'menu' && this.isShown(each));
  }

  /** Takes in an event, and the part of its way that the executor will put before it. */
  perform(event: GuiEvent): void {
    const { context, effects } = this.#knowledge;
    const way = this.isShown(event) ? [] : event.reach.flatMap((step) => context.model.get(step.event) ?? []);
    for (const each of [...way, event]) {
      if (each.role === 'menu' || (each !== event && !this.isShown(each))) continue;
      const { shows, hides, disables } = effects.of(each.id);
      // What it has been seen both to show and to hide, it switches.
      for (const id of hides)
        if (!shows.has(id) || this.#isShownId(id)) this.#shown.set(id, false);
        else this.#shown.set(id, true);
      for (const id of shows.size > 0 ? shows.keys() : each.reveals)
        if (!hides.has(id)) this.#shown.set(id, true);
      for (const id of disables) this.#enabled.set(id, false);
      for (const id of each.enables) if (!disables.has(id) || id !== each.id) this.#enabled.set(id, true);
    }
  }

  #isShownId(id: EventId): boolean {
    const event = this.#knowledge.context.model.get(id);
    return event !== undefined && this.isShown(event);
  }
}
