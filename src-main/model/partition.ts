import type { Step } from './event.ts';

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
