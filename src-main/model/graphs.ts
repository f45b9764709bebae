import { isInteraction } from './event.ts';
import type { EventId, GuiEvent, Model } from './event.ts';

/** Which events can come straight after which. Edges are worked out on demand: there are about n² of them. */
export interface EventGraph {
  events: EventId[];
  /** The events that a test can start with. */
  initial: EventId[];
  follows(id: EventId): EventId[];
}

/** The model's events by where they are: in which modal layer, and behind which menu or window. */
class Layout {
  readonly #byId: Map<EventId, GuiEvent>;
  readonly #byOpener: Map<EventId | undefined, GuiEvent[]>;

  constructor(model: Model) {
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

  /** The events whose windows and panels are still open after `event`, back to the nearest modal window. */
  openersAfter(event: GuiEvent): (EventId | undefined)[] {
    const way = event.reach.flatMap((step) => this.get(step.event) ?? []);
    if (event.kind === 'terminal') {
      way.length = Math.max(
        way.findLastIndex((step) => step.window !== event.window),
        0,
      );
    }
    const open = [...way, event].filter(({ kind }) => kind !== 'menu');
    const modal = open.findLastIndex(({ kind }) => kind === 'opens-modal');
    const ids = open.slice(Math.max(modal, 0)).map(({ id }) => id);
    return modal < 0 ? [undefined, ...ids] : ids;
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
  return layout.openersAfter(event).flatMap((opener) => layout.openedBy(opener));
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
