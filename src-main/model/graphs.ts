import { isInteraction } from './event.ts';
import type { EventId, GuiEvent, Model } from './event.ts';
import { ModalScopes } from './modal-scopes.ts';

/** Which events can come straight after which. Edges are worked out on demand: there are about n² of them. */
export interface EventGraph {
  events: EventId[];
  /** The events that a test can start with. */
  initial: EventId[];
  follows(id: EventId): EventId[];
}

/** The model's events by where they are: in which modal scope, and behind which menu or window. */
class Layout {
  readonly #byId: Map<EventId, GuiEvent>;
  readonly #byOpener: Map<EventId | undefined, GuiEvent[]>;
  readonly #scopes: ModalScopes;

  constructor(model: Model) {
    this.#scopes = new ModalScopes(model);
    this.#byId = new Map(model.events.map((event) => [event.id, event]));
    this.#byOpener = Map.groupBy(model.events, (event) => event.reach.at(-1)?.event);
  }

  get(id: EventId): GuiEvent | undefined {
    return this.#byId.get(id);
  }

  /** The events that an event brings on screen, or with no event, those on screen at the start. */
  openedBy(id?: EventId): GuiEvent[] {
    return this.#byOpener.get(id) ?? [];
  }

  /** What is on screen after an event, and not blocked by a modal window. */
  atHandAfter(event: GuiEvent): GuiEvent[] {
    const way = event.reach.flatMap((step) => this.get(step.event) ?? []);
    if (event.kind === 'terminal') {
      way.length = Math.max(
        way.findLastIndex((step) => step.window !== event.window),
        0,
      );
    }
    const scope = this.#scopes.after(event);
    // Several events may open one window, and its events know the way of only the first.
    const [first] = this.#scopes.eventsIn(scope);
    const opener = first && this.#scopes.openerOf(first)?.event;
    const open = way.filter(({ kind }) => kind !== 'menu').map(({ id }) => id);
    const earlier = [opener, ...open].flatMap((id) => this.openedBy(id));
    return [...earlier.filter((other) => this.#scopes.of(other) === scope), ...this.openedBy(event.id)];
  }
}

function idsOf(events: GuiEvent[]): EventId[] {
  return [...new Set(events.map(({ id }) => id))];
}

function graphOf(model: Model, follows: (layout: Layout, event?: GuiEvent) => GuiEvent[]): EventGraph {
  const layout = new Layout(model);
  return {
    events: idsOf(model.events),
    initial: idsOf(follows(layout)),
    follows(id) {
      const event = layout.get(id);
      return event && !event.quits ? idsOf(follows(layout, event)) : [];
    },
  };
}

function directlyAfter(layout: Layout, event?: GuiEvent): GuiEvent[] {
  if (!event) return layout.openedBy();
  if (event.kind === 'menu') return layout.openedBy(event.id);
  return layout.atHandAfter(event);
}

/** The event-flow graph: every event, with an edge to each that is at hand once it has been performed. */
export function flowGraph(model: Model): EventGraph {
  return graphOf(model, directlyAfter);
}

/** The event-interaction graph: the flow graph with the events that only open menus and windows taken out. */
export function interactionGraph(model: Model): EventGraph {
  const graph = graphOf(model, (layout, event) => {
    const reached = new Set(directlyAfter(layout, event));
    for (const next of reached) {
      if (!isInteraction(next)) for (const opened of layout.openedBy(next.id)) reached.add(opened);
    }
    return [...reached].filter(isInteraction);
  });
  return { ...graph, events: idsOf(model.events.filter(isInteraction)) };
}
