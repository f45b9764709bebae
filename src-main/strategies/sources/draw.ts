import type { Random } from '../../model/random.ts';

/** Draws items with chances in proportion to their weights. Each draw takes logarithmic time. */
class WeightedSampler<T> {
  readonly #items: readonly T[];
  readonly #ceilings: number[];

  constructor(items: readonly T[], weightOf: (item: T) => number) {
    let total = 0;
    this.#items = items;
    this.#ceilings = items.map((item) => (total += weightOf(item)));
  }

  /** Nothing if no item has any weight. */
  draw(random: Random): T | undefined {
    const point = random.fraction() * (this.#ceilings.at(-1) ?? 0);
    let [low, high] = [0, this.#ceilings.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#ceilings[middle] ?? 0) > point) high = middle;
      else low = middle + 1;
    }
    return this.#items[low];
  }
}

export function drawOne<T>(
  items: readonly T[],
  weightOf: (item: T) => number,
  random: Random,
): T | undefined {
  return new WeightedSampler(items, weightOf).draw(random);
}
