import type { Random } from '../model/random.ts';
import { FREE, range, type Row } from './basics/row.ts';
import type { Shape } from './basics/shape.ts';

/**
 * Renames the symbols of each position at random, but for those that are pinned. The array covers what it did,
 * and loses the rows of one repeated symbol that algebra gives it.
 */
export function mixSymbols(
  rows: Row[],
  { length, symbols }: Shape,
  random: Random,
  pinned = new Set<number>(),
): Row[] {
  const loose = range(symbols).filter((symbol) => !pinned.has(symbol));
  const renamings = range(length).map(() => {
    const names = random.shuffled(loose);
    return range(symbols).map((symbol) => (pinned.has(symbol) ? symbol : names.pop()));
  });
  return rows.map((row) =>
    row.map((symbol, position) => (symbol === FREE ? FREE : (renamings[position]?.[symbol] ?? FREE))),
  );
}
