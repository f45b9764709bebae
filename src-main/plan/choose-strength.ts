import type { Partition } from '../design/design.ts';
import { range } from './row.ts';
import { binomial, isWithinLimits, MAX_STRENGTH, type Shape } from './shape.ts';

/** About how many rows the planner needs, without planning. */
export function estimateRows({ strength, length, symbols }: Shape): number {
  if (strength === 1 || length <= strength + 1 || symbols === 1) return symbols ** strength;
  return Math.round(symbols ** strength * Math.max(1, 0.45 * Math.log(binomial(length, strength))));
}

/** The highest strength whose rows fit in a number of tests; 1 if none does. */
export function chooseStrength(
  { events, length }: Pick<Partition, 'events' | 'length'>,
  tests: number,
): number {
  const fits = (strength: number) => {
    const shape = { strength, length, symbols: events.length };
    return strength <= length && isWithinLimits(shape) && estimateRows(shape) <= tests;
  };
  return range(MAX_STRENGTH + 1).findLast((strength) => strength > 1 && fits(strength)) ?? 1;
}
