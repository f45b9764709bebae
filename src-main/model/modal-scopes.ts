import { MAIN_WINDOW, type EventId, type GuiEvent, type Model, type Step } from './event.ts';

/** `MAIN_WINDOW`, which takes in every modeless window, or the id of a modal window. */
export type ModalScope = string;

/** Which events can be operated together: a test stays in the scope of a modal window until it closes that window. */
export class ModalScopes {
  readonly #modal: Set<string>;
  readonly #byId: Map<EventId, GuiEvent>;
  readonly #byScope: Map<ModalScope, GuiEvent[]>;

  constructor({ windows, events }: Pick<Model, 'windows' | 'events'>) {
    this.#modal = new Set(windows.filter(({ modal }) => modal).map(({ id }) => id));
    this.#byId = new Map(events.map((event) => [event.id, event]));
    this.#byScope = Map.groupBy(events, (event) => this.of(event));
  }

  get all(): ModalScope[] {
    return [...this.#byScope.keys()];
  }

  of({ window }: GuiEvent): ModalScope {
    return this.#modal.has(window) ? window : MAIN_WINDOW;
  }

  /** The scope that a test is in once it has performed an event. */
  after(event: GuiEvent): ModalScope {
    const scope = this.of(event);
    return this.openedBy(event) ?? (this.isExit(event) ? this.below(scope) : scope);
  }

  eventsIn(scope: ModalScope): GuiEvent[] {
    return this.#byScope.get(scope) ?? [];
  }

  isExit(event: GuiEvent): boolean {
    return event.kind === 'terminal' && this.of(event) !== MAIN_WINDOW;
  }

  /** The step that opens an event's modal window. */
  openerOf(event: GuiEvent): Step | undefined {
    const scope = this.of(event);
    return scope === MAIN_WINDOW
      ? undefined
      : event.reach.findLast((step) => this.#ofId(step.event) !== scope);
  }

  /** The scope that closing this one returns to. */
  below(scope: ModalScope): ModalScope {
    const [first] = this.eventsIn(scope);
    const opener = first && this.openerOf(first);
    return (opener && this.#ofId(opener.event)) ?? MAIN_WINDOW;
  }

  /** The modal window that an event has been seen to open. */
  openedBy(event: GuiEvent): ModalScope | undefined {
    if (event.reveals.length === 0) return undefined;
    const own = this.of(event);
    const old = [undefined, MAIN_WINDOW, own, this.below(own)];
    return event.reveals.map((id) => this.#ofId(id)).find((scope) => !old.includes(scope));
  }

  #ofId(id: EventId): ModalScope | undefined {
    const event = this.#byId.get(id);
    return event && this.of(event);
  }
}
