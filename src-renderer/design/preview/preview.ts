import type { Partition } from '../../../src-main/design/design.ts';
import type { Rule } from '../../../src-main/model/rule.ts';
import type { TestCosts } from '../../../src-main/plan/choose-strength.ts';

export interface PreviewInput {
  partitions: Partition[];
  costs: TestCosts;
  rules: Rule[];
  budgetMs: number;
  workers: number;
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
