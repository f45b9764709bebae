import type { Random } from '../model/random.ts';
import { familyOptions } from './constructions/family-options.ts';
import { fieldArray } from './constructions/field-array.ts';
import { groupArrays } from './constructions/group-arrays.ts';
import { hasSumArray, sumArray } from './constructions/sum-array.ts';
import { MultiStart } from './multi-start.ts';
import type { WorkBudget } from './basics/effort.ts';
import { typicalGreedyRows } from './greedy-rows.ts';
import { ALLOW_ALL, type Row } from './basics/row.ts';
import type { TupleSpace } from './basics/tuple-space.ts';

/** Sizes, as shares of a greedy array's: what shrinking one can reach, and what groups seldom improve on. */
const SHRUNK_GREEDY = 0.8;
const BEYOND_GROUPS = 0.75;
/** Sorting tuples into the orbits of every group costs about this many steps a tuple. */
const GROUP_STEPS = 300;

/** The fewest rows that the budget can find to cover every tuple, in no useful order. Cells may be free. */
export function smallestArray(space: TupleSpace, random: Random, budget: WorkBudget): Row[] {
  if (hasSumArray(space)) return sumArray(space);
  const greedy = typicalGreedyRows(space);
  const search = new MultiStart(
    { space, wanted: new Uint8Array(space.size).fill(1), allows: ALLOW_ALL },
    random,
    budget,
  );

  for (const option of familyOptions(space, 2).slice(0, 3)) {
    if (option.fewestRows >= Math.min(search.size, greedy)) break;
    const rows = fieldArray(space, option, random, budget);
    if (rows?.length === space.perSet) return rows;
    if (rows) search.enter(rows);
  }
  if (search.size > greedy * SHRUNK_GREEDY) search.enter([]);
  if (search.size > greedy * BEYOND_GROUPS && !search.isOptimal && budget.left > space.size * GROUP_STEPS) {
    for (const rows of groupArrays(space, search.size, random, budget.part(budget.left * 0.6)))
      search.enter(rows);
  }
  return search.finish();
}
