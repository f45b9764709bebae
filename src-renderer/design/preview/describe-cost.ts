import { counted, formatDuration } from '../../lib/format.ts';
import type { PartitionPreview } from './preview.ts';

/** `121 tests · about 40 s`. */
export function describeCost(partitions: PartitionPreview[]): string {
  const tests = counted(
    partitions.reduce((sum, partition) => sum + partition.tests, 0),
    'test',
  );
  const time = formatDuration(Math.max(1000, totalMs(partitions)));
  return `${partitions.every(({ planned }) => planned) ? '' : '≈ '}${tests} · about ${time}`;
}

export function totalMs(partitions: PartitionPreview[]): number {
  return partitions.reduce((sum, { ms }) => sum + ms, 0);
}
