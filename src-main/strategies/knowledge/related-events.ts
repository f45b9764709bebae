import { MAIN_WINDOW, type EventId, type GuiEvent } from '../../model/event.ts';
import type { HandlerMap } from '../../model/handler.ts';
import { contexts } from './contexts.ts';
import { duplicates } from './duplicates.ts';

/** Events that act on the same thing. */
export interface RelatedEvents {
  events: EventId[];
  reason: string;
}

/** A widget that more events than this change, like a status bar, says nothing about which belong together. */
const MAX_TIED = 40;

/** The menu, toolbar or window that an id starts with. */
export function placeOf(id: EventId): string {
  const slash = id.indexOf('/');
  return slash > 0 ? id.slice(0, slash) : MAIN_WINDOW;
}

/** Ties among `events`, from the source and from what they were seen to do. The most telling come first. */
export function relatedEvents(events: GuiEvent[], handlers: HandlerMap): RelatedEvents[] {
  const ids = new Set(events.map(({ id }) => id));
  const isUsable = (id: EventId) => ids.has(id);
  const representatives = duplicates(handlers, isUsable);
  const byContext = [...contexts(handlers, isUsable)].map(([event, context]) => ({
    events: [event, ...context],
    reason: `The code of ${event} depends on what some of the others did.`,
  }));
  return [...byContext, ...byWidget(events)]
    .map((group) => ({
      ...group,
      events: [...new Set(group.events.filter(isUsable).map((id) => representatives.get(id) ?? id))],
    }))
    .filter((group) => group.events.length > 1 && group.events.length <= MAX_TIED)
    .sort((a, b) => a.events.length - b.events.length);
}

function byWidget(events: GuiEvent[]): RelatedEvents[] {
  const affecting = new Map<EventId, EventId[]>();
  for (const { id, changes, enables } of events) {
    for (const widget of [...changes, ...enables]) {
      const tied = affecting.get(widget);
      if (tied) tied.push(id);
      else affecting.set(widget, [widget, id]);
    }
  }
  return [...affecting].map(([widget, tied]) => ({
    events: tied,
    reason: `Some of them change or enable ${widget}.`,
  }));
}
