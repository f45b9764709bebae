import type { RevisionRecord } from '../../../db/records.ts';
import type { PartitionStatus } from '../../model/strategy.ts';

export type { RevisionRecord as Revision };

export interface CurrentDesign extends RevisionRecord {
  /** Unsaved text, kept through a crash. */
  draft?: string;
}

export interface PartitionPlan {
  name: string;
  strength: number;
  /** By the names of events and aggregates. */
  rows: string[][];
  tuples: PartitionStatus['tuples'];
  /** Why some tuples can never run. */
  infeasible: string[];
}

/** What an input costs on one worker, resets included. */
export interface Pace {
  msPerEvent: number;
  /** False until the project has had a run. */
  measured: boolean;
}

export interface ChecksText {
  /** An absolute path. */
  file: string;
  text: string;
}
