import type { Random } from '../model/random.ts';
import type { Goal } from './goal.ts';
import type { Row } from './basics/row.ts';

/** Past this many look-ups, a row may come before one that adds slightly more. */
const EXACT_ORDER_STEPS = 1e8;
const FEWEST_PASSES = 8;

/**
 * Puts first, at every point, a row that adds the most wanted tuples, and leaves out rows that add none.
 * `inSpace` translates a row to the goal's symbols.
 *
 * A row's gain only falls, so its last known gain says whether it is worth counting again.
 */
export function orderRows(
  { space, wanted }: Goal,
  rows: Row[],
  random: Random,
  inSpace = (row: Row) => row,
): Row[] {
  const missing = wanted.slice();
  const passes = Math.max(FEWEST_PASSES, EXACT_ORDER_STEPS / (rows.length * space.sets));
  const slack = Math.floor(space.sets / passes);
  const ordered: Row[] = [];
  let waiting = random
    .shuffled(rows)
    .map((row) => ({ row, own: inSpace(row), gain: space.sets, isDull: new Set(row).size <= 1 }));
  waiting.sort((a, b) => Number(a.isDull) - Number(b.isDull));

  while (waiting.length > 0) {
    const enough = Math.max(1, waiting.reduce((most, { gain }) => Math.max(most, gain), 0) - slack);
    waiting = waiting.filter((entry) => {
      if (entry.gain < enough) return true;
      entry.gain = space.countIn(missing, entry.own);
      if (entry.gain < enough) return entry.gain > 0;
      space.mark(missing, entry.own, 0);
      ordered.push(entry.row);
      return false;
    });
  }
  return ordered;
}
