import { MAIN_WINDOW, type EventId, type GuiEvent, type Model, type Step } from '../../model/event.ts';
import type { HandlerMap } from '../../model/handler.ts';
import { contexts } from './contexts.ts';
import { duplicates } from './duplicates.ts';
import { ModalScopes } from '../../model/modal-scopes.ts';
import { relatedEvents } from './related-events.ts';

/** In pixels. Scroll bars, gutters and status fields are thinner. */
const SMALLEST_SURFACE = 60;

/** The events that may be tested, as they were at one moment, with the look-ups that building a test needs. */
export class EventIndex {
  /** Menus are left out: the executor opens them. */
  readonly events: GuiEvent[];
  readonly scopes: ModalScopes;
  readonly representatives: Map<EventId, EventId>;
  readonly contexts: Map<EventId, EventId[]>;
  readonly #byId: Map<EventId, GuiEvent>;
  readonly #enablers = new Map<EventId, GuiEvent[]>();
  readonly #circles = new Map<EventId, GuiEvent[][]>();
  readonly #byScope: Map<string, GuiEvent[]>;
  readonly #byWindow: Map<string, GuiEvent[]>;
  readonly #surfaces: Map<string, GuiEvent[]>;

  constructor(
    model: Pick<Model, 'windows' | 'events'>,
    handlers: HandlerMap,
    isExcluded: (id: EventId) => boolean,
  ) {
    this.events = model.events.filter(
      ({ id, kind, reach }) => kind !== 'menu' && !isExcluded(id) && !reach.some((s) => isExcluded(s.event)),
    );
    this.#byId = new Map(this.events.map((event) => [event.id, event]));
    this.scopes = new ModalScopes({ windows: model.windows, events: this.events });
    this.representatives = duplicates(handlers, (id) => this.#byId.has(id));
    this.contexts = contexts(handlers, (id) => this.#byId.has(id));
    this.#byScope = Map.groupBy(this.events, scopeOf);
    this.#byWindow = Map.groupBy(this.events, ({ window }) => window);
    this.#surfaces = Map.groupBy(this.events.filter(isOnSurface), (event) => this.pageOf(event));
    for (const event of this.events) for (const id of event.enables) append(this.#enablers, id, event);
    for (const group of relatedEvents(this.events, handlers)) {
      const circle = group.events.flatMap((id) => this.#byId.get(id) ?? []);
      for (const { id } of circle) append(this.#circles, id, circle);
    }
  }

  get(id: EventId): GuiEvent | undefined {
    return this.#byId.get(id);
  }

  /** The events that bring up an event's window, tab or panel. Menus do not count. */
  wayTo({ reach }: GuiEvent): EventId[] {
    return reach.map(({ event }) => event).filter((id) => this.#byId.has(id));
  }

  /** The same for events that are on screen together, and empty for those that are from the start. */
  pageOf({ reach }: GuiEvent): string {
    const last = reach.findLast(({ event }) => this.#byId.has(event));
    return last ? pageAfter(last) : '';
  }

  /** The menus that lead to an event from its page. */
  menusOf({ reach }: GuiEvent): EventId[] {
    const ids = reach.map(({ event }) => event);
    return ids.slice(ids.findLastIndex((id) => this.#byId.has(id)) + 1);
  }

  /** The events of the text areas and canvases on a page. */
  surfacesOn(page: string): GuiEvent[] {
    return this.#surfaces.get(page) ?? [];
  }

  enablersOf(id: EventId): GuiEvent[] {
    return this.#enablers.get(id) ?? [];
  }

  /** Groups of events that act on the same thing as this one. */
  groupsOf({ id }: GuiEvent): GuiEvent[][] {
    return this.#circles.get(this.representatives.get(id) ?? id) ?? [];
  }

  /** The events of the same menu, toolbar or panel. */
  siblingsOf(event: GuiEvent): GuiEvent[] {
    return this.#byScope.get(scopeOf(event)) ?? [];
  }

  /** In the order in which the window shows them. */
  eventsIn(window = MAIN_WINDOW): GuiEvent[] {
    return this.#byWindow.get(window) ?? [];
  }
}

/** The page that a step brings up, if it brings up any. */
export function pageAfter({ event, value = '' }: Step): string {
  return `${event}\n${value}`;
}

function isOnSurface({ role, kind, bounds, performed }: GuiEvent): boolean {
  const isLarge = !bounds || Math.min(bounds.width, bounds.height) >= SMALLEST_SURFACE;
  return (role === 'text-area' || role === 'canvas') && kind === 'system' && performed && isLarge;
}

function scopeOf({ id, gesture, role }: GuiEvent): string {
  // The id of a widget with several gestures, such as a list, ends with the gesture.
  const endsWithGesture = role !== 'window' && (id.endsWith(`/${gesture}`) || gesture === 'drag-item');
  return id
    .split('/')
    .slice(0, endsWithGesture ? -2 : -1)
    .join('/');
}

function append<T>(lists: Map<EventId, T[]>, id: EventId, item: T): void {
  const list = lists.get(id);
  if (list) list.push(item);
  else lists.set(id, [item]);
}
