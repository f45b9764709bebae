import type { Partition } from '../../model/partition.ts';
import type { EventId, Model } from '../../model/event.ts';
import type { HandlerMap } from '../../model/handler.ts';
import { suggestPartitions } from './suggest-partitions.ts';

const LENGTH = 10;
const ACROSS_EVENTS = 12;

export function partitionOf(name: string, events: EventId[]): Partition {
  const symbols = events.map((event) => ({ name: event, steps: [{ event }] }));
  return { name, events: symbols, strength: 'auto', length: LENGTH, focus: [] };
}

/** The suggested partitions, and others that mix the best-connected events of each. */
export function defaultPartitions(
  model: Pick<Model, 'events'>,
  handlers: HandlerMap,
  isExcluded: (id: EventId) => boolean = () => false,
): Partition[] {
  const events = model.events.filter(({ id }) => !isExcluded(id));
  const suggested = suggestPartitions({ events }, handlers);
  const partitions = suggested.map(({ name, events }) => partitionOf(name, events));
  if (suggested.length < 2) return partitions;

  const each = Math.max(1, Math.floor(ACROSS_EVENTS / suggested.length));
  const delegates = suggested.flatMap(({ events }) => events.slice(0, each));
  const count = Math.ceil(delegates.length / ACROSS_EVENTS);
  const across = Map.groupBy(delegates, (_, index) => index % count);
  const nameOf = (index: number) => (count === 1 ? 'across partitions' : `across partitions ${index + 1}`);
  return [...partitions, ...[...across].map(([index, ids]) => partitionOf(nameOf(index), ids))];
}
