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
    return ![event, ...this.#wayTo(event)].some((each) => this.isShown(each));
  }

  /** Takes in an event, and the part of its way that the executor will put before it. */
  perform(event: GuiEvent): void {
    for (const step of this.isShown(event) ? [] : this.#wayTo(event))
      if (this.isShown(step)) this.#apply(step);
    this.#apply(event);
  }

  #wayTo({ reach }: GuiEvent): GuiEvent[] {
    const { model } = this.#knowledge.context;
    return reach.flatMap((step) => model.get(step.event) ?? []).filter(({ role }) => role !== 'menu');
  }

  #apply({ id: own, reveals, enables }: GuiEvent): void {
    const { context, effects } = this.#knowledge;
    const { shows, hides, disables } = effects.of(own);
    for (const id of hides) {
      const event = context.model.get(id);
      // What it has been seen both to show and to hide, it switches.
      this.#shown.set(id, shows.has(id) && !(event && this.isShown(event)));
    }
    for (const id of shows.size > 0 ? shows.keys() : reveals) if (!hides.has(id)) this.#shown.set(id, true);
    for (const id of disables) this.#enabled.set(id, false);
    for (const id of enables) if (id !== own || !disables.has(id)) this.#enabled.set(id, true);
  }
}
