import type { Partition } from '../../model/partition.ts';
import { UserError } from '../../model/user-error.ts';

/** Every choice of `strength` positions out of `length` must see every combination of `symbols`. */
export interface Shape {
  strength: number;
  length: number;
  symbols: number;
}

/** A partition whose strength has been chosen. */
export type SizedPartition = Partition & { strength: number };

export const MAX_STRENGTH = 6;
export const MAX_LENGTH = 1000;
const MAX_TUPLES = 20_000_000;
export const MAX_ROWS = 1_000_000;

export function binomial(n: number, k: number): number {
  let result = 1;
  for (let taken = 1; taken <= k; taken++) result = (result * (n - k + taken)) / taken;
  return Math.round(result);
}

export function tupleCount({ strength, length, symbols }: Shape): number {
  return binomial(length, strength) * symbols ** strength;
}

export function isWithinLimits(shape: Shape): boolean {
  return tupleCount(shape) <= MAX_TUPLES && shape.symbols ** shape.strength <= MAX_ROWS;
}

/** Throws a `UserError` if the shape makes no sense or is too large to plan. */
export function checkShape(shape: Shape, subject = 'The array'): void {
  const { strength, length, symbols } = shape;
  checkWhole(`${subject} has strength`, strength, MAX_STRENGTH);
  checkWhole(`${subject} has length`, length, MAX_LENGTH);
  checkWhole(`${subject} has a number of events of`, symbols, MAX_ROWS);
  if (strength > length) {
    throw new UserError(
      `${subject} has strength ${strength}, which is more than its length of ${length}.`,
      `Use a length of at least ${strength}, or a strength of at most ${length}.`,
    );
  }
  if (isWithinLimits(shape)) return;
  const tuples = tupleCount(shape);
  const excess =
    tuples > MAX_TUPLES
      ? `the limit is ${spell(MAX_TUPLES)}`
      : `they need at least ${spell(symbols ** strength)} rows, and the limit is ${spell(MAX_ROWS)}`;
  throw new UserError(
    `${subject} has ${spell(tuples)} tuples (strength ${strength}, length ${length}, ${symbols} events); ${excess}.`,
    `Use ${waysToShrink(shape).join(', or ')}.`,
  );
}

function checkWhole(statement: string, value: number, most: number): void {
  if (Number.isInteger(value) && value >= 1 && value <= most) return;
  throw new UserError(`${statement} ${value}.`, `Use a whole number from 1 to ${spell(most)}.`);
}

function waysToShrink(shape: Shape): string[] {
  const largest = (key: keyof Shape, least: number) => {
    for (let value = shape[key] - 1; value >= least; value--) {
      if (isWithinLimits({ ...shape, [key]: value })) return [value];
    }
    return [];
  };
  return [
    ...largest('strength', 1).map((strength) => `strength ${strength}`),
    ...largest('length', shape.strength).map((length) => `length ${length}`),
    ...largest('symbols', 2).map((symbols) => `at most ${symbols} events in a partition`),
  ].concat(isWithinLimits({ ...shape, strength: 1 }) ? [] : ['a shorter length and fewer events']);
}

function spell(count: number): string {
  return count.toLocaleString('en-US');
}
