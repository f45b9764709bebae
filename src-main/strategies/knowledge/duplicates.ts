import type { EventId } from '../../model/event.ts';
import type { HandlerMap } from '../../model/handler.ts';

/** Maps each event that does the same as another to the one that stands for it in sequences. */
export function duplicates(handlers: HandlerMap, isUsable: (id: EventId) => boolean): Map<EventId, EventId> {
  const representatives = new Map<EventId, EventId>();
  for (const handler of handlers.handlers) {
    const [kept, ...others] = handler.events.filter(isUsable);
    if (kept !== undefined) for (const other of others) representatives.set(other, kept);
  }
  return representatives;
}
