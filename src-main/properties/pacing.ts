import type { Random } from '../model/random.ts';

/** Even a try that has often been made is made now and then, since the state is never quite the same. */
const LEAST_CHANCE = 0.05;
/** A try that came to no verdict counts as this many. */
const FRUITLESS_TRIES = 3;

/** Keeps each property to its share of a worker's time, and spends that on the tries that have been made least. */
export class Pacing {
  /** The time that has gone to tests into which properties could be put. */
  testingMs = 0;
  readonly #spentMs = new Map<string, number>();
  readonly #tries = new Map<string, number>();

  hasTime(property: string, share: number): boolean {
    return (this.#spentMs.get(property) ?? 0) <= share * this.testingMs;
  }

  charge(property: string, ms: number): void {
    this.#spentMs.set(property, (this.#spentMs.get(property) ?? 0) + ms);
  }

  /** `key` says which try it is: of what property, and on what. */
  isNew(key: string): boolean {
    return !this.#tries.has(key);
  }

  isDue(key: string, random: Random): boolean {
    return random.fraction() < Math.max(LEAST_CHANCE, 1 / (1 + (this.#tries.get(key) ?? 0)));
  }

  noteTry(key: string, isDecided: boolean): void {
    this.#tries.set(key, (this.#tries.get(key) ?? 0) + (isDecided ? 1 : FRUITLESS_TRIES));
  }
}
