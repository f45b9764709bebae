import { counted } from '../../lib/format.ts';
import type { Group } from './grouped-graph.ts';

export function describeGroup({ kind, events }: Group): string {
  if (kind === 'context') return `context of ${events.length}`;
  return events.length > 0 ? counted(events.length, 'event') : 'window';
}
