import type { CodeTotals, RunInsights, RunRecord, Sample } from '../../../db/records.ts';
import type { EventId } from '../../model/event.ts';
import type { BugSummary } from './bug.ts';

export type { RunSettings, RunState, RunTotals, Sample } from '../../../db/records.ts';
export type RunSummary = RunRecord;

export interface RunDetail extends RunRecord, RunInsights {
  samples: Sample[];
  /** Each with the status that it had in this run. */
  bugs: BugSummary[];
}

export interface FileCoverage extends CodeTotals {
  file: string;
}

export const PAIR = { missing: 0, infeasible: 1, covered: 2 } as const;

/** `cells[row * events.length + column]` is a `PAIR`: the row's event, and later in that test the column's. */
export interface HeatMap {
  events: EventId[];
  cells: Uint8Array;
}

export interface RunComparison {
  runs: RunDetail[];
  /** Every bug that any of the runs met, with the ids of those that did. */
  bugs: { bug: BugSummary; runIds: number[] }[];
}
