import type { EventId, GuiEvent } from '../model/event.ts';
import type { Partition } from '../model/partition.ts';
import { familyOptions } from './constructions/family-options.ts';
import { hasSumArray } from './constructions/sum-array.ts';
import { typicalGreedyRows } from './greedy-rows.ts';
import { range } from './basics/row.ts';
import { isWithinLimits, MAX_STRENGTH, type Shape, type SizedPartition } from './basics/shape.ts';

/** Keeps the plan within reason for a run with no deadline to speak of. */
const MAX_TESTS = 20_000;
/** For an event that has not been explored. Most are a menu and its item. */
const ASSUMED_INPUTS = 2;

/** What tests cost on one worker. */
export interface TestCosts {
  /** Before a test's first step. Leave it out where `inputMs` includes the starts. */
  startMs?: number;
  inputMs: number;
  /** Their ways tell how many inputs each takes. */
  events: Pick<GuiEvent, 'id' | 'reach'>[];
}

/** A partition at its final strength, with what one of its tests takes. */
export type CostedPartition = SizedPartition & { testMs: number };

/** About how many rows a shape needs when no rule constrains it. Nothing is planned. */
export function estimateRows(shape: Shape): number {
  if (hasSumArray(shape)) return shape.symbols ** shape.strength;
  const fromFields = familyOptions(shape, 1).map(({ rows, fewestRows }) => (rows + fewestRows) / 2);
  return Math.round(Math.min(typicalGreedyRows(shape), ...fromFields));
}

/**
 * The highest strength whose rows fit in a number of tests. It is at least 2 where the limits allow:
 * the most useful rows come first, so part of a plan for pairs is better than all of one for single events.
 */
export function chooseStrength(
  { events, length }: Pick<Partition, 'events' | 'length'>,
  tests: number,
): number {
  const fits = (strength: number) => {
    const shape = { strength, length, symbols: events.length };
    if (strength > length || !isWithinLimits(shape)) return false;
    return strength === 2 || estimateRows(shape) <= Math.min(tests, MAX_TESTS);
  };
  return range(MAX_STRENGTH + 1).findLast((strength) => strength > 1 && fits(strength)) ?? 1;
}

/** Gives each `auto` partition the highest strength that fits an equal share of `workMs`, the time of all workers. */
export function sizePartitions(
  partitions: Partition[],
  workMs: number,
  { startMs = 0, inputMs, events }: TestCosts,
): CostedPartition[] {
  const inputs = new Map<EventId, number>(events.map(({ id, reach }) => [id, 1 + reach.length]));
  return partitions.map((partition) => {
    const steps = partition.events.flatMap((symbol) => symbol.steps);
    const inputsOfAll = steps.reduce((sum, { event }) => sum + (inputs.get(event) ?? ASSUMED_INPUTS), 0);
    const testMs = startMs + (inputMs * partition.length * inputsOfAll) / partition.events.length;
    const tests = workMs / partitions.length / testMs;
    const strength = partition.strength === 'auto' ? chooseStrength(partition, tests) : partition.strength;
    return { ...partition, strength, testMs };
  });
}
