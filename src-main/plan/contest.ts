import type { Random } from '../model/random.ts';
import type { Budget } from './effort.ts';
import type { Goal } from './goal.ts';
import { greedyRows } from './greedy-rows.ts';
import type { Row } from './row.ts';
import { Shrinker } from './shrinker.ts';

/** The share of the steps left that an entry gets to show its promise. */
const TRIAL_SHARE = 1 / 12;
/** A search ends when saving one row has cost this many steps, divided by the rows that there are. */
const PATIENCE = 3e9;

/** Where a search starts matters more than how long it runs. So several starts get a short trial, and the best goes on. */
export class Contest {
  /** The fewest rows so far that cover the goal. They may have free cells. */
  rows: Row[] | undefined;
  readonly #goal: Goal;
  readonly #random: Random;
  readonly #budget: Budget;
  readonly #floor: number;
  #leader: Shrinker | undefined;

  constructor(goal: Goal, random: Random, budget: Budget) {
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
    let shrinker: Shrinker | undefined;
    const setUpSteps = rows.length * this.#goal.space.positions.length;
    if (rows.length > this.#floor && setUpSteps * 2 < this.#budget.left) {
      this.#budget.spend(setUpSteps);
      shrinker = new Shrinker(this.#goal, rows, this.#random);
      shrinker.shrink(
        this.#budget.part(this.#budget.left * TRIAL_SHARE),
        PATIENCE / rows.length,
        this.#floor,
      );
      rows = shrinker.rows;
    }
    if (rows.length < this.size) [this.rows, this.#leader] = [rows, shrinker];
  }

  /** Spends what is left on the leader. */
  finish(): Row[] {
    this.#leader?.shrink(this.#budget, PATIENCE / this.size, this.#floor);
    return this.#leader?.rows ?? this.rows ?? [];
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
