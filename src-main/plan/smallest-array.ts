import type { Random } from '../model/random.ts';
import { familyOptions } from './constructions/family-options.ts';
import { fieldArray } from './constructions/field-array.ts';
import { groupArrays } from './constructions/group-arrays.ts';
import { hasSumArray, sumArray } from './constructions/sum-array.ts';
import { Contest } from './contest.ts';
import type { Budget } from './effort.ts';
import { typicalGreedyRows } from './greedy-rows.ts';
import { ALLOW_ALL, type Row } from './row.ts';
import type { TupleSpace } from './tuple-space.ts';

/** Sizes, as shares of a greedy array's: what shrinking one can reach, and what groups seldom improve on. */
const SHRUNK_GREEDY = 0.8;
const BEYOND_GROUPS = 0.75;
/** Sorting tuples into the orbits of every group costs about this many steps a tuple. */
const GROUP_STEPS = 300;

/** The fewest rows that the budget can find to cover every tuple, in no useful order. Cells may be free. */
export function smallestArray(space: TupleSpace, random: Random, budget: Budget): Row[] {
  if (hasSumArray(space)) return sumArray(space);
  const greedy = typicalGreedyRows(space);
  const contest = new Contest(
    { space, wanted: new Uint8Array(space.size).fill(1), allows: ALLOW_ALL },
    random,
    budget,
  );

  for (const option of familyOptions(space, 2).slice(0, 3)) {
    if (option.hope >= Math.min(contest.size, greedy)) break;
    const rows = fieldArray(space, option, random, budget);
    if (rows?.length === space.perSet) return rows;
    if (rows) contest.enter(rows);
  }
  if (contest.size > greedy * SHRUNK_GREEDY) contest.enter([]);
  if (contest.size > greedy * BEYOND_GROUPS && !contest.isOptimal && budget.left > space.size * GROUP_STEPS) {
    for (const rows of groupArrays(space, contest.size, random, budget.part(budget.left * 0.6)))
      contest.enter(rows);
  }
  return contest.finish();
}
