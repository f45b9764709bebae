import type { LearnedRule } from '../model/rule.ts';
import type { HeatMap, PartitionStatus, Strategy, StrategyMemory } from '../model/strategy.ts';
import type { StrategyContext } from './knowledge/strategy-context.ts';

export type { StrategyContext };

export interface StrategyStatus {
  partitions: PartitionStatus[];
  /** Absent when the strategy goes on until the deadline. Replanning can raise both numbers. */
  tests?: { planned: number; left: number };
  learned: LearnedRule[];
}

export interface TestingStrategy extends Strategy {
  /** Cheap enough to call a few times a second. */
  status(): StrategyStatus;
  /** Nothing if `status` lists no partition of that name. */
  heatMap(partition: string): HeatMap | undefined;
  save(): StrategyMemory;
}
