import type { Step } from './event.ts';
import type { TestOptions, TestResult } from './test.ts';

/** A test that a strategy wants. The run adds the way to each step's widget from the model. */
export interface Proposal {
  steps: Step[];
  options?: TestOptions;
  /** Where it came from, for the record: a partition's name, `explore`, `search`. */
  origin: string;
}

/** A source of sequences that hears their results. Several of its tests may be running at once. */
export interface Strategy<P extends Proposal = Proposal> {
  /** Nothing means "not now": the run asks again after the next result, and ends when none is due. */
  next(): P | undefined;
  /** The model has already absorbed the result. */
  hear(proposal: P, result: TestResult): void;
}

/** Plain JSON that a strategy saves for a later run. Others store it and hand it back without looking inside. */
export interface StrategyMemory {
  version: number;
}

export interface PartitionStatus {
  name: string;
  events: string[];
  strength: number;
  length: number;
  /** Feasible means allowed by the design's rules and by the learned rules that experiments confirmed. */
  tuples: { total: number; feasible: number; covered: number };
}

/** `cells[a][b]` counts the pairs of positions that have event `a` before event `b`. */
export interface HeatMap {
  events: string[];
  cells: { covered: number; missing: number; infeasible: number }[][];
}
