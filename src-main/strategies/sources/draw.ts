import type { Random } from '../../model/random.ts';

/** Draws an item with chances in proportion to the weights. Nothing if no item has any weight. */
export function drawOne<T>(
  items: readonly T[],
  weightOf: (item: T) => number,
  random: Random,
): T | undefined {
  let total = 0;
  const ceilings = items.map((item) => (total += weightOf(item)));
  const point = random.fraction() * total;
  return items[ceilings.findIndex((ceiling) => ceiling > point)];
}
