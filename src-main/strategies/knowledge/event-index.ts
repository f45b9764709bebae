import { conventionOf, isBehindQuit, isInWorkArea, type Convention } from '../../model/conventions.ts';
import type { EventId, GuiEvent, Model } from '../../model/event.ts';
import type { HandlerMap } from '../../model/handler.ts';
import { ModalScopes } from '../../model/modal-scopes.ts';
import { contexts } from './contexts.ts';
import { duplicates } from './duplicates.ts';

/** The events that may be tested, as they were at one moment, with the look-ups that building a test needs. */
export class EventIndex {
  /** Menus are left out: the executor opens them. */
  readonly events: GuiEvent[];
  readonly scopes: ModalScopes;
  readonly representatives: Map<EventId, EventId>;
  readonly contexts: Map<EventId, EventId[]>;
  readonly #byId: Map<EventId, GuiEvent>;
  readonly #openers: Map<EventId, EventId | undefined>;
  readonly #conventions: Map<EventId, Convention | undefined>;
  readonly #enablers: Map<EventId, GuiEvent[]>;
  readonly #revealers: Map<EventId, GuiEvent[]>;
  readonly #byWindow: Map<string, GuiEvent[]>;
  readonly #workAreas: Map<string, GuiEvent[]>;

  constructor(
    model: Pick<Model, 'windows' | 'events'>,
    handlers: HandlerMap,
    isExcluded: (id: EventId) => boolean,
  ) {
    const menus = new Set(model.events.filter(({ role }) => role === 'menu').map(({ id }) => id));
    this.events = model.events.filter(
      ({ id, kind, reach }) => kind !== 'menu' && !isExcluded(id) && !reach.some((s) => isExcluded(s.event)),
    );
    this.#byId = new Map(this.events.map((event) => [event.id, event]));
    this.scopes = new ModalScopes({ windows: model.windows, events: this.events });
    this.representatives = duplicates(handlers, (id) => this.#byId.has(id));
    this.contexts = contexts(handlers, (id) => this.#byId.has(id));
    this.#openers = new Map(
      model.events.map(({ id, reach }) => [id, reach.findLast(({ event }) => !menus.has(event))?.event]),
    );
    this.#conventions = new Map(this.events.map((event) => [event.id, conventionOf(event)]));
    this.#enablers = inverse(this.events, 'enables');
    this.#revealers = inverse(this.events, 'reveals');
    this.#byWindow = Map.groupBy(this.events, ({ window }) => window);
    this.#workAreas = Map.groupBy(
      this.events.filter((event) => event.kind === 'system' && isInWorkArea(event)),
      ({ window }) => window,
    );
  }

  get(id: EventId): GuiEvent | undefined {
    return this.#byId.get(id);
  }

  /** The event that brings up an event's window, tab, panel or context menu. */
  openerOf({ id }: GuiEvent): EventId | undefined {
    return this.#openers.get(id);
  }

  /** The menus that lead to an event once its window is there. */
  menusOf({ reach }: GuiEvent): EventId[] {
    const ids = reach.map(({ event }) => event);
    return ids.slice(ids.findLastIndex((id) => this.#byId.has(id)) + 1);
  }

  conventionOf({ id }: GuiEvent): Convention | undefined {
    return this.#conventions.get(id);
  }

  endsTest(event: GuiEvent): boolean {
    return (
      event.quits || this.conventionOf(event) === 'quit' || isBehindQuit(event, (id) => this.#byId.get(id))
    );
  }

  /** Going by its label, until it has been tried. */
  closesWindow(event: GuiEvent): boolean {
    const convention = this.conventionOf(event);
    return event.performed ? event.kind === 'terminal' : convention === 'submit' || convention === 'decline';
  }

  enablersOf(id: EventId): GuiEvent[] {
    return this.#enablers.get(id) ?? [];
  }

  revealersOf(id: EventId): GuiEvent[] {
    return this.#revealers.get(id) ?? [];
  }

  /** In the order in which the window shows them. */
  eventsIn(window: string): GuiEvent[] {
    return this.#byWindow.get(window) ?? [];
  }

  /** The events of a window's large text areas and canvases. */
  workAreasIn(window: string): GuiEvent[] {
    return this.#workAreas.get(window) ?? [];
  }
}

/** For each event, those that list it. */
function inverse(events: GuiEvent[], list: 'enables' | 'reveals'): Map<EventId, GuiEvent[]> {
  const listing = new Map<EventId, GuiEvent[]>();
  for (const event of events) {
    for (const id of event[list]) {
      if (!listing.has(id)) listing.set(id, []);
      listing.get(id)?.push(event);
    }
  }
  return listing;
}
