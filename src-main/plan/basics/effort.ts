/** `quick` suits a live run, whose workers wait for the plan. */
export type Effort = 'quick' | 'thorough';

/** Work is counted in steps of about one table look-up, never in time, so a seed gives the same rows anywhere. */
export class WorkBudget {
  left: number;
  readonly #whole: WorkBudget | undefined;

  constructor(steps: number, whole?: WorkBudget) {
    this.left = steps;
    this.#whole = whole;
  }

  get isSpent(): boolean {
    return this.left <= 0;
  }

  spend(steps: number): void {
    this.left -= steps;
    this.#whole?.spend(steps);
  }

  /** At most this many of the steps that are left. */
  part(steps: number): WorkBudget {
    return new WorkBudget(Math.min(steps, this.left), this);
  }
}

const QUICK_STEPS = 1e7;
const FEWEST_STEPS = 4e6;
const MOST_STEPS = 6e8;

/** Small problems get few steps, so that they return at once. */
export function budgetFor(effort: Effort, tuples: number): WorkBudget {
  const most = effort === 'quick' ? QUICK_STEPS : MOST_STEPS;
  return new WorkBudget(Math.min(most, Math.max(FEWEST_STEPS, tuples * tuples), tuples * 20_000));
}
