import type { EventId, GuiEvent, Model } from './event.ts';

export interface ModelChanges {
  added: EventId[];
  removed: EventId[];
  changed: { event: EventId; how: string[] }[];
}

/** What is compared, by its name for the tester. Places on the screen and ways to a widget may come and go. */
const TRAITS: Record<string, (event: GuiEvent) => unknown> = {
  label: ({ label }) => label,
  widget: ({ role, gesture }) => [role, gesture],
  window: ({ window }) => window,
  shortcut: ({ stroke }) => stroke,
  handler: ({ wiring }) =>
    wiring?.listeners
      .filter(({ own }) => own)
      .map(({ kind, type }) => `${kind} ${type.replace(/\$\d+/g, '$')}`),
};

/** An event missing from a partial model may just not have been reached, so only complete ones prove absence. */
export function modelChanges(before: Model, after: Model): ModelChanges {
  const [earlier, later] = [before, after].map(
    ({ events }) => new Map(events.map((event) => [event.id, event])),
  );
  const changed = after.events.flatMap((event) => {
    const old = earlier?.get(event.id);
    if (!old) return [];
    const how = Object.entries(TRAITS)
      .filter(([, trait]) => JSON.stringify(trait(old)) !== JSON.stringify(trait(event)))
      .map(([name]) => name);
    if (old.performed && event.performed && old.kind !== event.kind) how.push('effect');
    return how.length > 0 ? [{ event: event.id, how }] : [];
  });
  const absentFrom = (model: Model, ids: Map<EventId, GuiEvent> | undefined, events: GuiEvent[]) =>
    events
      // The way to it was taken, and it was not there.
      .filter(
        ({ id, reach }) =>
          !ids?.has(id) && (model.complete || reach.every(({ event }) => ids?.get(event)?.performed)),
      )
      .map(({ id }) => id);
  return {
    added: absentFrom(before, earlier, after.events),
    removed: absentFrom(after, later, before.events),
    changed,
  };
}
