import type { Random } from '../model/random.ts';

/** Of the time that generated tests take, what goes to all the properties of one sort, and at most and at least to each. */
export interface Shares {
  together: number;
  each: number;
  reserved: number;
}

/** Even a try that has often been made is made now and then, since the state is never quite the same. */
const LEAST_CHANCE = 0.05;
/** A try that came to no verdict counts as this many. */
const FRUITLESS_TRIES = 3;

/** Keeps properties to their share of a worker's time, and spends it on the tries that have been made least. */
export class Pacing {
  readonly #shares: Shares;
  readonly #spentMs = new Map<string, number>();
  readonly #tries = new Map<string, number>();
  #totalMs = 0;

  constructor(shares: Shares) {
    this.#shares = shares;
  }

  hasTime(property: string, testingMs: number): boolean {
    const { together, each } = this.#shares;
    const spentMs = this.#spentMs.get(property) ?? 0;
    // One that has had little keeps a claim of its own, or those that come earlier in a test would leave it nothing.
    if (spentMs <= this.#shares.reserved * testingMs) return true;
    return this.#totalMs <= together * testingMs && spentMs <= each * testingMs;
  }

  /** `key` says which try it is: of what property, and on what. */
  isDue(key: string, random: Random): boolean {
    return random.fraction() < Math.max(LEAST_CHANCE, 1 / (1 + (this.#tries.get(key) ?? 0)));
  }

  note(property: string, key: string, { ms, isDecided }: { ms: number; isDecided: boolean }): void {
    this.#totalMs += ms;
    this.#spentMs.set(property, (this.#spentMs.get(property) ?? 0) + ms);
    this.#tries.set(key, (this.#tries.get(key) ?? 0) + (isDecided ? 1 : FRUITLESS_TRIES));
  }
}
