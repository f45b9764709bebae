import type { Random } from '../../model/random.ts';
import type { WorkBudget } from '../basics/effort.ts';
import { FREE, range, type Row } from '../basics/row.ts';

/** More free cells than this make a row no easier to delete. */
const NEARLY_EMPTY = 6;

/**
 * Turns an array over `from` symbols into one over `to`, by freeing the cells that hold the others.
 * Each position has its own choice of symbols to drop. They are chosen to gather the free cells
 * in few rows, as such rows are the cheapest to delete.
 */
export function dropSymbols(
  rows: Row[],
  from: number,
  to: number,
  random: Random,
  budget: WorkBudget,
): Row[] {
  if (from === to) return rows;
  const length = rows[0]?.length ?? 0;
  // For each position, the symbols that stay and then those that go.
  const orders = range(length).map(() => range(from));
  const holders = orders.map((order) => order.map((): number[] => []));
  rows.forEach((row, index) => row.forEach((symbol, position) => holders[position]?.[symbol]?.push(index)));
  const freed = Int32Array.from(rows, (row) => row.filter((symbol) => symbol >= to).length);
  const worth = range(length + 2).map((count) => Math.min(count, NEARLY_EMPTY) ** 3);

  const shift = (position: number, symbol: number, by: number): number => {
    let change = 0;
    const indexes = holders[position]?.[symbol] ?? [];
    for (const index of indexes) {
      const count = freed[index] ?? 0;
      change += (worth[count + by] ?? 0) - (worth[count] ?? 0);
      freed[index] = count + by;
    }
    budget.spend(20 + indexes.length * 2);
    return change;
  };
  while (from > to + 1 && !budget.isSpent) {
    const position = random.below(length);
    const order = orders[position] ?? [];
    const [kept, dropped] = [random.below(to), to + random.below(from - to)];
    const [going, staying] = [order[kept] ?? 0, order[dropped] ?? 0];
    if (shift(position, staying, -1) + shift(position, going, 1) >= 0) {
      [order[kept], order[dropped]] = [staying, going];
    } else {
      shift(position, going, -1);
      shift(position, staying, 1);
    }
  }

  const names = orders.map((order) => range(from).map((symbol) => order.indexOf(symbol)));
  return rows.map((row) =>
    row.map((symbol, position) => {
      const name = names[position]?.[symbol] ?? to;
      return name < to ? name : FREE;
    }),
  );
}
