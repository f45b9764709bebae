import { disproved } from './disproved.ts';
import type { EventId, GuiEvent, Model } from './event.ts';
import type { ModelBuilder } from './model-builder.ts';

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

function differences(old: GuiEvent, event: GuiEvent): string[] {
  const how = Object.entries(TRAITS)
    .filter(([, trait]) => JSON.stringify(trait(old)) !== JSON.stringify(trait(event)))
    .map(([name]) => name);
  return old.performed && event.performed && old.kind !== event.kind ? [...how, 'effect'] : how;
}

/** An event that only one model has counts as added or removed only if the other model disproves it. */
export function modelChanges(before: Model, after: Model): ModelChanges {
  const earlier = new Map(before.events.map((event) => [event.id, event]));
  const changed = after.events.flatMap((event) => {
    const how = differences(earlier.get(event.id) ?? event, event);
    return how.length > 0 ? [{ event: event.id, how }] : [];
  });
  return {
    added: [...disproved(after.events, before)],
    removed: [...disproved(before.events, after)],
    changed,
  };
}

/**
 * Call it once when the program has changed: after exploring the new build into an empty `model`, and before
 * reading the design against that model or storing it. It adds the events of the `older` build's model that are
 * not yet disproved, so that their names stay valid and tests look for them, and says what has changed.
 */
export function carryOver(older: Model, model: ModelBuilder): ModelChanges {
  const changes = modelChanges(older, model.snapshot());
  const removed = new Set(changes.removed);
  model.inherit({ ...older, events: older.events.filter(({ id }) => !removed.has(id)) });
  return changes;
}
