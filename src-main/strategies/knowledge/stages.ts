import { MAIN_WINDOW, type EventId, type GuiEvent, type Model, type Step } from '../../model/event.ts';

/** `MAIN_WINDOW`, which takes in every modeless window, or the id of a modal window. */
export type Stage = string;

/** Where events are: a test stays on the stage of a modal window until it closes that window. */
export class Stages {
  readonly #modal: Set<string>;
  readonly #byId: Map<EventId, GuiEvent>;
  readonly #byStage: Map<Stage, GuiEvent[]>;

  constructor({ windows, events }: Pick<Model, 'windows' | 'events'>) {
    this.#modal = new Set(windows.filter(({ modal }) => modal).map(({ id }) => id));
    this.#byId = new Map(events.map((event) => [event.id, event]));
    this.#byStage = Map.groupBy(events, (event) => this.of(event));
  }

  get all(): Stage[] {
    return [...this.#byStage.keys()];
  }

  of({ window }: GuiEvent): Stage {
    return this.#modal.has(window) ? window : MAIN_WINDOW;
  }

  eventsOn(stage: Stage): GuiEvent[] {
    return this.#byStage.get(stage) ?? [];
  }

  isExit(event: GuiEvent): boolean {
    return event.kind === 'terminal' && this.of(event) !== MAIN_WINDOW;
  }

  /** The step that opens an event's modal window. */
  door(event: GuiEvent): Step | undefined {
    const stage = this.of(event);
    return stage === MAIN_WINDOW
      ? undefined
      : event.reach.findLast((step) => this.#ofId(step.event) !== stage);
  }

  /** The stage that closing this one returns to. */
  below(stage: Stage): Stage {
    const [first] = this.eventsOn(stage);
    const door = first && this.door(first);
    return (door && this.#ofId(door.event)) ?? MAIN_WINDOW;
  }

  /** The modal window that an event has been seen to open. */
  openedBy(event: GuiEvent): Stage | undefined {
    if (event.reveals.length === 0) return undefined;
    const own = this.of(event);
    const old = [undefined, MAIN_WINDOW, own, this.below(own)];
    return event.reveals.map((id) => this.#ofId(id)).find((stage) => !old.includes(stage));
  }

  #ofId(id: EventId): Stage | undefined {
    const event = this.#byId.get(id);
    return event && this.of(event);
  }
}
