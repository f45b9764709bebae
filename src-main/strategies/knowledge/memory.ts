import type { EventId, Step } from '../../model/event.ts';
import type { StrategyMemory } from '../../model/strategy.ts';
import type { SavedCoverage } from '../../plan/tuple-coverage.ts';
import type { SavedStats } from './event-stats.ts';
import type { Hypothesis } from '../rules/rule-learner.ts';

/** Memory in another format is ignored: it only saves time. */
export const MEMORY_VERSION = 2;

/** Steps of which the last reached new code. */
export interface CorpusEntry {
  steps: Step[];
  worth: number;
}

/** What is worth knowing in any later run of the program. */
export interface Lessons {
  /** Older runs saved none. */
  stats?: SavedStats;
  hypotheses: Hypothesis[];
  corpus: CorpusEntry[];
}

export interface SavedPartition {
  name: string;
  events: string[];
  strength: number;
  coverage: SavedCoverage;
}

/** What one run has done, so that it can be resumed. */
export interface ResumeState {
  /** The tests that were heard of, those of exploring included, and the strategy's own. */
  tests: number;
  finished: number;
  operated: EventId[];
  partitions: SavedPartition[];
  /** The finished tests of strategies that work through a list. */
  listed: string[];
}

export interface Memory extends StrategyMemory {
  lessons: Lessons;
  progress: ResumeState;
}

interface Remembering {
  memory?: StrategyMemory;
  resume?: boolean;
}

function isCurrent(memory: StrategyMemory | undefined): memory is Memory {
  return memory?.version === MEMORY_VERSION;
}

export function lessonsOf({ memory }: Remembering): Lessons | undefined {
  return isCurrent(memory) ? memory.lessons : undefined;
}

export function progressOf({ memory, resume }: Remembering): ResumeState | undefined {
  return resume && isCurrent(memory) ? memory.progress : undefined;
}
