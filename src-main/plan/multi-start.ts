import type { Random } from '../model/random.ts';
import type { WorkBudget } from './basics/effort.ts';
import type { Goal } from './goal.ts';
import { greedyRows } from './greedy-rows.ts';
import type { Row } from './basics/row.ts';
import { RowReducer } from './row-reducer.ts';

/** The share of the steps left that each start gets for its trial. */
const TRIAL_SHARE = 1 / 12;
/** A search ends when saving one row has cost this many steps, divided by the rows that there are. */
const PATIENCE = 3e9;

/** Where a search starts matters more than how long it runs. So several starts get a short trial, and the best goes on. */
export class MultiStart {
  /** The fewest rows so far that cover the goal. They may have free cells. */
  rows: Row[] | undefined;
  readonly #goal: Goal;
  readonly #random: Random;
  readonly #budget: WorkBudget;
  readonly #floor: number;
  #best: RowReducer | undefined;

  constructor(goal: Goal, random: Random, budget: WorkBudget) {
    this.#goal = goal;
    this.#random = random;
    this.#budget = budget;
    this.#floor = lowerBound(goal);
  }

  get size(): number {
    return this.rows?.length ?? Infinity;
  }

  get isOptimal(): boolean {
    return this.size <= this.#floor;
  }

  /** Takes allowed rows, and adds what they lack. */
  enter(start: Row[]): void {
    let rows = greedyRows(this.#goal, start, this.#random);
    let reducer: RowReducer | undefined;
    const setUpSteps = rows.length * this.#goal.space.positions.length;
    if (rows.length > this.#floor && setUpSteps * 2 < this.#budget.left) {
      this.#budget.spend(setUpSteps);
      reducer = new RowReducer(this.#goal, rows, this.#random);
      reducer.shrink(this.#budget.part(this.#budget.left * TRIAL_SHARE), PATIENCE / rows.length, this.#floor);
      rows = reducer.rows;
    }
    if (rows.length < this.size) [this.rows, this.#best] = [rows, reducer];
  }

  /** Spends what is left on the best start. */
  finish(): Row[] {
    this.#best?.shrink(this.#budget, PATIENCE / this.size, this.#floor);
    return this.#best?.rows ?? this.rows ?? [];
  }
}

/** A row holds one tuple of each set of positions. */
function lowerBound({ space, wanted }: Goal): number {
  let most = 0;
  for (let first = 0; first < space.size; first += space.perSet) {
    let count = 0;
    for (let tuple = first; tuple < first + space.perSet; tuple++) count += wanted[tuple] ?? 0;
    most = Math.max(most, count);
  }
  return most;
}
