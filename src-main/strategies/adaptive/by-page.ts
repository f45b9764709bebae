import type { Random } from '../../model/random.ts';

/** Shuffles items, but keeps those of one page together, since turning pages can cost more than the steps on them. */
export function byPage<T extends { page: string }>(items: T[], random: Random): T[] {
  const groups = Map.groupBy(random.shuffled(items), (item) => item.page || item);
  return random.shuffled(groups.values()).flat();
}
