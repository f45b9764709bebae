import { type EventId, type GuiEvent, MAIN_WINDOW, type Model } from '../../src-main/model/event.ts';
import type { Rect } from '../../src-main/model/geometry.ts';

/** A widget in a window's picture. Its own events come first, then those behind it, such as a menu's items. */
export interface WidgetArea {
  /** The same in each version of the model, so that the focus stays while a run adds to it. */
  key: string;
  bounds: Rect;
  events: GuiEvent[];
}

/** A model arranged for looking things up. It is empty before the program has been explored. */
export class ModelIndex {
  readonly model: Model | undefined;
  readonly events: GuiEvent[];
  readonly #byId: Map<EventId, GuiEvent>;

  constructor(model: Model | undefined) {
    this.model = model;
    this.events = model?.events ?? [];
    this.#byId = new Map(this.events.map((event) => [event.id, event]));
  }

  get(id: EventId | undefined): GuiEvent | undefined {
    return id === undefined ? undefined : this.#byId.get(id);
  }

  titleOf(windowId: string): string {
    const title = this.model?.windows.find(({ id }) => id === windowId)?.title;
    return windowId === MAIN_WINDOW && title ? title : windowId;
  }

  /** The event whose widget stands for this one in its window's picture: itself, or the menu or tab that hides it. */
  anchorOf(event: GuiEvent): GuiEvent | undefined {
    const way = event.reach.flatMap((step) => this.get(step.event) ?? []);
    const entered = way.findLastIndex(({ window }) => window !== event.window);
    const anchor = way[entered + 1] ?? event;
    return anchor.bounds && anchor.role !== 'window' ? anchor : undefined;
  }

  /** The largest first, so that a widget is drawn over what holds it. */
  areasIn(windowId: string): WidgetArea[] {
    const areas = new Map<string, WidgetArea>();
    for (const event of this.events.filter(({ window }) => window === windowId)) {
      const bounds = this.anchorOf(event)?.bounds;
      if (!bounds) continue;
      const key = JSON.stringify(bounds);
      const area = areas.get(key) ?? { key, bounds, events: [] };
      area.events.push(event);
      areas.set(key, area);
    }
    for (const { events } of areas.values()) events.sort((a, b) => a.reach.length - b.reach.length);
    return [...areas.values()].sort(
      (a, b) => b.bounds.width * b.bounds.height - a.bounds.width * a.bounds.height,
    );
  }
}
