import type { EventId, GuiEvent, Model } from './event.ts';

/** The same for events that come on screen together. */
function placeOf({ window, reach }: GuiEvent): string {
  return JSON.stringify([window, reach.at(-1)]);
}

/**
 * Which of some events, known from another build, a model shows that its own build lacks. Not having met one
 * proves nothing, since many windows open only in some states. So its way must have been taken, and have shown
 * other events in its place; or exploring has finished, and everything that led to the event is gone.
 */
export function disproved(others: GuiEvent[], model: Pick<Model, 'events' | 'complete'>): Set<EventId> {
  const seen = new Map(model.events.filter(({ inherited }) => !inherited).map((event) => [event.id, event]));
  const places = new Set(seen.values().map(placeOf));
  const absent = others.filter(({ id }) => !seen.has(id));
  const gone = new Set<EventId>();
  const hasOtherWay = (id: EventId, way: EventId[]) =>
    others.some((other) => other.reveals.includes(id) && !gone.has(other.id) && !way.includes(other.id));
  // Shorter ways first, so that an opener is settled before what it opens.
  for (const event of absent.sort((a, b) => a.reach.length - b.reach.length)) {
    const way = event.reach.map((step) => step.event);
    const wasLookedFor = places.has(placeOf(event)) && way.every((id) => seen.get(id)?.performed);
    if (wasLookedFor || (model.complete && way.some((id) => gone.has(id)) && !hasOtherWay(event.id, way))) {
      gone.add(event.id);
    }
  }
  return gone;
}
