import type { Syntax } from '../java/syntax.ts';
import type { Builders } from './builders.ts';
import { isThing, type Value } from './thing.ts';

/** Expressions that may be evaluated after each call or creation that is met for the first time. */
const STEPS = 50_000;
const DEEPEST_CALL = 40;
const DEEPEST_HELPER = 4;
const LONGEST_HELPER_CHARACTERS = 900;
/** A call that takes more steps than this builds a whole window or menu. */
const STEPS_OF_A_LARGE_CALL = 1500;
/** Large calls are repeated only with texts or lists as arguments, and until they have taken this many. */
const STEPS_OF_ALL_LARGE_CALLS = 150_000;

/** Decides which calls are followed, so that the work grows no faster than the source. */
export class Allowance {
  readonly #builders: Builders;
  readonly #visited = new Set<Syntax>();
  /** For each callable, the steps that its large calls have taken. */
  readonly #costs = new Map<Syntax, number>();
  readonly #running = new Set<Syntax>();
  #helperDepth = 0;
  #steps = 0;
  #limit = STEPS;

  constructor(builders: Builders) {
    this.#builders = builders;
  }

  hasVisited(node: Syntax): boolean {
    return this.#visited.has(node);
  }

  visit(site: Syntax): void {
    if (!this.#visited.has(site)) this.renew();
    this.#visited.add(site);
  }

  renew(): void {
    this.#limit = this.#steps + STEPS;
  }

  spend(): boolean {
    return this.#steps++ < this.#limit;
  }

  /** Runs `body` if the call is worth following. Otherwise its arguments are marked as out of sight. */
  follow(callable: Syntax, values: Value[], body: () => void): void {
    const builds = this.#builders.distances.has(callable);
    if (!this.#isWorthFollowing(callable, builds, values)) {
      for (const value of values) if (builds && isThing(value)) value.escaped = true;
      return;
    }
    const [steps, helperDepth] = [this.#steps, this.#helperDepth];
    this.#visited.add(callable);
    this.#running.add(callable);
    this.#helperDepth = builds ? 0 : helperDepth + 1;
    body();
    this.#helperDepth = helperDepth;
    this.#running.delete(callable);
    const cost = this.#steps - steps;
    if (cost > STEPS_OF_A_LARGE_CALL) this.#costs.set(callable, (this.#costs.get(callable) ?? 0) + cost);
  }

  #isWorthFollowing(callable: Syntax, builds: boolean, values: Value[]): boolean {
    if (this.#running.has(callable) || this.#running.size >= DEEPEST_CALL) return false;
    if (builds && (this.#running.size === 0 || !this.#visited.has(callable))) return true;
    if (this.#steps >= this.#limit) return false;
    const isTold = values.some(
      (value) => typeof value === 'string' || (isThing(value) && !value.role && value.items),
    );
    if ((this.#costs.get(callable) ?? 0) > (isTold ? STEPS_OF_ALL_LARGE_CALLS : 0)) return false;
    if (builds || callable.type !== 'method_declaration')
      return builds || this.#helperDepth < 2 * DEEPEST_HELPER;
    return this.#helperDepth < DEEPEST_HELPER && callable.end - callable.start <= LONGEST_HELPER_CHARACTERS;
  }
}
