import type { EventId } from '../../../src-main/model/event.ts';
import type { Explored } from '../explored.ts';

export type GraphKind = 'flow' | 'interaction' | 'automaton';

export interface GraphInput extends Explored {
  kind: GraphKind;
}

export interface Group {
  title: string;
  kind: 'window' | 'menu' | 'events' | 'context';
  events: EventId[];
  /** The index of the group that it is drawn under, always lower than its own. The first group has -1. */
  parent: number;
  /** The indexes of the groups that an edge leads to. */
  next: number[];
}
