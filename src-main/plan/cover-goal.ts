import type { Random } from '../model/random.ts';
import { MultiStart } from './multi-start.ts';
import { budgetFor, type Effort } from './basics/effort.ts';
import { fitRow } from './fit-row.ts';
import type { Goal } from './goal.ts';
import { mixSymbols } from './mix-symbols.ts';
import { FREE, freeRow, range, type Row } from './basics/row.ts';
import { smallestArray } from './smallest-array.ts';

/** With less of the tuples wanted than this, an array that covers them all is a poor start. */
const WORTH_AN_ARRAY = 0.4;

/**
 * Few allowed rows that cover a goal, in no useful order. Cells may be free.
 * `restricted` are the symbols that can break a rule.
 */
export function coverGoal(goal: Goal, restricted: Set<number>, random: Random, effort: Effort): Row[] {
  const { space } = goal;
  const wanted = goal.wanted.reduce((sum, flag) => sum + flag, 0);
  const budget = budgetFor(effort, wanted);
  if (wanted === space.size && restricted.size === 0)
    return mixSymbols(smallestArray(space, random, budget), space, random);

  const starts: Row[][] = [];
  if (wanted >= space.size * WORTH_AN_ARRAY) {
    // Algebra puts a symbol's repeats together in few rows. Mixing would spread them, and break more rows.
    const array = mixSymbols(
      smallestArray(space, random, budget.part(budget.left / 4)),
      space,
      random,
      restricted,
    );
    const halves = array.map((row) => split(row, goal));
    starts.push(halves.flatMap((pair) => pair.slice(0, 1)));
    if (halves.some((pair) => pair.length > 1)) starts.push(halves.flat());
  }
  starts.push([]);

  const search = new MultiStart(goal, random, budget);
  for (const start of effort === 'quick' ? starts.slice(0, 1) : starts) {
    if (!search.isOptimal) search.enter(start);
  }
  return search.finish();
}

/** Makes a forbidden row into two allowed ones: what it can keep, and the rest with as much again as will fit. */
function split(row: Row, { allows }: Goal): Row[] {
  const none = freeRow(row.length);
  const positions = range(row.length);
  const kept = fitRow(none, row, positions, allows);
  const lost = positions.filter((position) => kept[position] !== row[position]);
  const rest = fitRow(none, row, lost, allows);
  return lost.some((position) => rest[position] !== FREE)
    ? [kept, fitRow(rest, row, positions, allows)]
    : [kept];
}
