import type { Partition } from '../../../src-main/design/design.ts';
import type { Rule } from '../../../src-main/model/rule.ts';

export interface PreviewInput {
  partitions: Partition[];
  /** What one test of each partition adds to a run's time. */
  testMs: number[];
  rules: Rule[];
  budgetMs: number;
  seed: number;
}

export interface PartitionPreview {
  name: string;
  strength: number;
  /** False while `tests` is an estimate from the partition's size. */
  planned: boolean;
  tests: number;
  ms: number;
  /** The first tests, by the names of their events. */
  samples: string[][];
  tuples?: { total: number; feasible: number };
}
