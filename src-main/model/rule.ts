import type { EventId } from './event.ts';

/** An ordering constraint on the events of one test. */
export type Rule =
  | { kind: 'requires'; event: EventId; anyOf: EventId[] }
  | { kind: 'not-directly-after'; event: EventId; anyOf: EventId[] }
  | { kind: 'not-after'; event: EventId; anyOf: EventId[]; until: EventId[] }
  | { kind: 'at-most'; event: EventId; times: number }
  | { kind: 'only'; event: EventId; position: 'first' | 'last' };

/** A rule that a run or a recording suggests to the tester. */
export interface LearnedRule {
  rule: Rule;
  /** In the tester's words, such as "Disabled in all 14 tries before Edit/Copy; worked in 9 after it." */
  evidence: string;
  confirmed: boolean;
}
