import { range, type Row } from '../basics/row.ts';
import type { Shape } from '../basics/shape.ts';
import { TupleSpace } from '../basics/tuple-space.ts';

/**
 * Every combination of symbols, with their sum in each further position. That is the smallest array for any
 * number of symbols, at strength 1 or with at most one position more than the strength.
 */
export function sumArray({ strength, length, symbols }: Shape): Row[] {
  const words = new TupleSpace({ strength, length: strength, symbols });
  return range(words.size).map((index) => {
    const word = words.templateOf(index);
    const sum = word.reduce((total, symbol) => total + symbol) % symbols;
    return range(length).map((position) => word[position] ?? sum);
  });
}

export function hasSumArray({ strength, length, symbols }: Shape): boolean {
  return strength === 1 || length <= strength + 1 || symbols === 1;
}
