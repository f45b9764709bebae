import type { EventId, Step } from '../model/event.ts';
import type { OracleSettings } from '../model/finding.ts';
import type { Rule } from '../model/rule.ts';

/** One symbol of a partition: an event, or an aggregate with its steps. */
export interface AbstractEvent {
  name: string;
  steps: Step[];
  /** The aggregates nested in it at any depth, each with the indexes of its first and last step. */
  inner?: { name: string; first: number; last: number }[];
}

export interface Partition {
  name: string;
  events: AbstractEvent[];
  strength: number | 'auto';
  length: number;
  /** Subsets of `events`, by name, that are covered at a higher strength. */
  focus: { events: string[]; strength: number }[];
}

/** What a design asks of the tests, with patterns, aggregates and renames resolved to event ids. */
export interface Design {
  excluded: EventId[];
  /** Empty when the tester wrote none; the run then makes its own. */
  partitions: Partition[];
  /** Over event ids and aggregate names. They also hold for the steps inside an aggregate. */
  rules: Rule[];
  setUp: Step[];
  /** Values to use in place of the built-in ones. */
  values: Record<EventId, string[]>;
  /** The tester's own names for events. */
  names: Record<EventId, string>;
  oracles: OracleSettings;
}
