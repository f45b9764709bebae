import type { EventId } from '../../model/event.ts';
import type { HandlerMap } from '../../model/handler.ts';
import { duplicates } from './duplicates.ts';

/** For each context-sensitive event, the events that can change its path. Duplicates are folded together. */
export function contexts(handlers: HandlerMap, isUsable: (id: EventId) => boolean): Map<EventId, EventId[]> {
  const representatives = duplicates(handlers, isUsable);
  const usable = (ids: EventId[]) => ids.filter(isUsable).map((id) => representatives.get(id) ?? id);
  const found = new Map<EventId, EventId[]>();
  for (const handler of handlers.handlers) {
    const [event] = usable(handler.events);
    const context = usable(handler.context.map((link) => link.event));
    if (event === undefined || context.length === 0) continue;
    found.set(event, [...new Set([...(found.get(event) ?? []), ...context])]);
  }
  return found;
}
