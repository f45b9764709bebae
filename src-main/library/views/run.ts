import type { RunRecord, Sample } from '../../../db/records.ts';
import type { RunVerdict } from '../../bugs/run-verdict.ts';
import type { CoverageTotals } from '../../model/coverage.ts';
import type { RunInsights } from '../../model/run.ts';
import type { BugSummary } from './bug.ts';

export type { Sample, TestRecord } from '../../../db/records.ts';
export type { RunSettings, RunState, RunTotals } from '../../model/run.ts';
export type { HeatMap } from '../../model/strategy.ts';

export interface RunSummary extends RunRecord {
  verdict: RunVerdict;
}

export interface RunDetail extends RunSummary, RunInsights {
  samples: Sample[];
  /** Each with the status that it had in this run. */
  bugs: BugSummary[];
}

export interface FileCoverage {
  /** Relative to the source folder, where the source is known. */
  file: string;
  totals: CoverageTotals;
}

export interface RunComparison {
  runs: RunDetail[];
  /** Every bug that any of the runs met, with the ids of those that did. */
  bugs: { bug: BugSummary; runIds: number[] }[];
}
