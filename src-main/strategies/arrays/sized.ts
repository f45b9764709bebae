import type { Partition } from '../../model/partition.ts';
import { sizePartitions } from '../../plan/choose-strength.ts';
import type { SizedPartition } from '../../plan/basics/shape.ts';
import { defaultPartitions } from '../partitions/default-partitions.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';

/** The design's partitions, or else the default ones, with what is excluded taken out. */
export function partitionsFor({ context, index }: Knowledge): Partition[] {
  const { design, handlers, isExcluded } = context;
  if (design.partitions.length === 0) return defaultPartitions({ events: index.events }, handlers);
  return design.partitions.flatMap((partition) => {
    const events = partition.events.filter(({ steps }) => !steps.some(({ event }) => isExcluded(event)));
    return events.length > 0 ? [{ ...partition, events }] : [];
  });
}

/** Settles each `auto` strength for the time that is left. A resumed run keeps the one that it had. */
export function sized(partitions: Partition[], { context, stats, progress }: Knowledge): SizedPartition[] {
  const resumed = partitions.map((partition) => {
    const saved = progress?.partitions.find(({ name }) => name === partition.name);
    return saved && partition.strength === 'auto' ? { ...partition, strength: saved.strength } : partition;
  });
  const costs = { startMs: stats.startMs, inputMs: stats.stepMs, events: context.model.events };
  return sizePartitions(resumed, context.timeLeftMs() * context.capacity, costs);
}
