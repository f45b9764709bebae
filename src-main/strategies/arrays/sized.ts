import type { Partition } from '../../design/design.ts';
import { chooseStrength } from '../../plan/choose-strength.ts';
import type { SizedPartition } from '../../plan/shape.ts';
import { defaultPartitions } from '../default-partitions.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';

/** The design's partitions, or else the default ones, with what is excluded taken out. */
export function partitionsFor({ context, terrain }: Knowledge): Partition[] {
  const { design, handlers, isExcluded } = context;
  if (design.partitions.length === 0) return defaultPartitions({ events: terrain.events }, handlers);
  return design.partitions.flatMap((partition) => {
    const events = partition.events.filter(({ steps }) => !steps.some(({ event }) => isExcluded(event)));
    return events.length > 0 ? [{ ...partition, events }] : [];
  });
}

/** Gives each `auto` partition the highest strength that fits its share of the time that is left. */
export function sized(partitions: Partition[], knowledge: Knowledge): SizedPartition[] {
  const { context, ledger, progress } = knowledge;
  const msEach = (context.timeLeftMs() * context.capacity) / partitions.length;
  return partitions.map((partition) => {
    const { name, events, length, strength } = partition;
    if (strength !== 'auto') return { ...partition, strength };
    const stepsMs = events.flatMap(({ steps }) => steps).reduce((sum, s) => sum + ledger.costMs(s.event), 0);
    const testMs = ledger.resetMs + (length * stepsMs) / events.length;
    const fitting = chooseStrength(partition, msEach / testMs);
    return { ...partition, strength: progress?.partitions.find((p) => p.name === name)?.strength ?? fitting };
  });
}
