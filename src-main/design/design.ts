import type { EventId } from '../model/event.ts';
import type { OracleSettings } from '../model/finding.ts';
import type { AbstractEvent, Partition } from '../model/partition.ts';
import type { Rule } from '../model/rule.ts';
import type { SetUpStep } from '../model/worker-settings.ts';

export type { AbstractEvent, Partition };

/** What a design asks of the tests, with patterns, aggregates and renames resolved to event ids. */
export interface Design {
  excluded: EventId[];
  /** Empty when the tester wrote none; the run then makes its own. */
  partitions: Partition[];
  /** Over event ids and aggregate names. They also hold for the steps inside an aggregate. */
  rules: Rule[];
  setUp: SetUpStep[];
  /** Values to use in place of the built-in ones. */
  values: Record<EventId, string[]>;
  /** The tester's own names for events. */
  names: Record<EventId, string>;
  oracles: OracleSettings;
  /** In percent. */
  minimumReach?: number | undefined;
}
