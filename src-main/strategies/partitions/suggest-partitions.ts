import { isInteraction, MAIN_WINDOW, type EventId, type Model } from '../../model/event.ts';
import type { HandlerMap } from '../../model/handler.ts';
import { duplicates } from '../knowledge/duplicates.ts';
import { placeOf, relatedEvents, type RelatedEvents } from '../knowledge/related-events.ts';

export interface SuggestedPartition {
  name: string;
  /** Those that are related to the most others come first. */
  events: EventId[];
  reason: string;
}

/** Pairs of this many events take about 150 tests. */
const MAX_EVENTS = 12;

/**
 * Groups events that change the same widgets or are each other's context, then by where they are.
 * Every interaction is in one group, except those that quit or do the same as another.
 */
export function suggestPartitions(model: Pick<Model, 'events'>, handlers: HandlerMap): SuggestedPartition[] {
  const usable = new Map(model.events.filter((e) => isInteraction(e) && !e.quits).map((e) => [e.id, e]));
  const representatives = duplicates(handlers, (id) => usable.has(id));
  const events = [...usable.values()].filter(({ id }) => !representatives.has(id));

  const groups = new Groups();
  for (const group of relatedEvents([...usable.values()], handlers)) groups.join(group);
  const loose = events.filter(({ id }) => !groups.has(id));
  for (const [place, ids] of Map.groupBy(loose, ({ id }) => placeOf(id))) {
    groups.join({ events: ids.map(({ id }) => id), reason: `They are all in ${place}.` });
  }
  return named(groups.list());
}

interface Group {
  events: EventId[];
  reason: string;
}

class Groups {
  readonly #groupOf = new Map<EventId, Group>();
  readonly #relationCounts = new Map<EventId, number>();

  has(id: EventId): boolean {
    return (this.#groupOf.get(id)?.events.length ?? 0) > 1;
  }

  /** Merges the groups of some related events, and starts another whenever one is full. */
  join({ events, reason }: RelatedEvents): void {
    let target: Group | undefined;
    for (const id of events) {
      this.#relationCounts.set(id, (this.#relationCounts.get(id) ?? 0) + 1);
      const group = this.#groupOf.get(id) ?? { events: [id], reason };
      this.#groupOf.set(id, group);
      if (group === target) continue;
      if (target && target.events.length + group.events.length <= MAX_EVENTS) {
        target.events.push(...group.events);
        for (const member of group.events) this.#groupOf.set(member, target);
      } else {
        target = group;
        if (group.events.length === 1) group.reason = reason;
      }
    }
  }

  list(): Group[] {
    const relationCount = (id: EventId) => this.#relationCounts.get(id) ?? 0;
    return [...new Set(this.#groupOf.values())].map(({ events, reason }) => ({
      events: events.toSorted((a, b) => relationCount(b) - relationCount(a)),
      reason,
    }));
  }
}

function named(groups: Group[]): SuggestedPartition[] {
  const taken = new Set<string>();
  return groups.map((group) => {
    const places = [...Map.groupBy(group.events, placeOf)].sort((a, b) => b[1].length - a[1].length);
    const stem = places[0]?.[0].toLowerCase() ?? MAIN_WINDOW;
    let name = stem;
    for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`;
    taken.add(name);
    return { name, ...group };
  });
}
