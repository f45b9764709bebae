import { distance } from 'fastest-levenshtein';

/** The candidate that a mistyped name most likely stands for, if any is near enough. */
export function closest(name: string, candidates: Iterable<string>): string | undefined {
  const typed = name.toLowerCase();
  const lastPart = typed.slice(typed.lastIndexOf('/') + 1);
  const tolerance = Math.max(2, Math.floor(lastPart.length / 3));
  let best: string | undefined;
  let bestCost = tolerance + 1;
  for (const candidate of candidates) {
    if (candidate === name) continue;
    const other = candidate.toLowerCase().replace(/(\.{3}|…)$/, '');
    // Failing a near spelling, the same label under another menu will do.
    const moved = other.endsWith(`/${lastPart}`) ? tolerance + 0.5 : Infinity;
    const misspelt = Math.abs(other.length - typed.length) > tolerance ? Infinity : distance(typed, other);
    const cost = Math.min(moved, misspelt < typed.length ? misspelt : Infinity);
    if (cost < bestCost) [best, bestCost] = [candidate, cost];
  }
  return best;
}
