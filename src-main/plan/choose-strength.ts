import type { Partition } from '../design/design.ts';
import { familyOptions } from './constructions/family-options.ts';
import { hasSumArray } from './constructions/sum-array.ts';
import { typicalGreedyRows } from './greedy-rows.ts';
import { range } from './row.ts';
import { isWithinLimits, MAX_STRENGTH, type Shape } from './shape.ts';

/** Keeps the plan within reason for a run with no deadline to speak of. */
const MAX_TESTS = 20_000;

/** About how many rows a shape needs when no rule constrains it. Nothing is planned. */
export function estimateRows(shape: Shape): number {
  if (hasSumArray(shape)) return shape.symbols ** shape.strength;
  const fromFields = familyOptions(shape, 1).map(({ rows, hope }) => (rows + hope) / 2);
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
