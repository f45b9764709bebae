import type { Step } from '../model/event.ts';
import type { Offer, Source } from './source.ts';

/** Works through a list that is made only as far as it is read, leaving out what a resumed run has done. */
export class Listed implements Source {
  readonly #tests: Iterator<{ steps: Step[]; origin: string }, unknown>;
  readonly #finished: Set<string>;

  /** The key of each test that finishes is added to `finished`. */
  constructor(tests: Iterable<{ steps: Step[]; origin: string }>, finished = new Set<string>()) {
    this.#tests = tests[Symbol.iterator]();
    this.#finished = finished;
  }

  next(): Offer | undefined {
    for (let next = this.#tests.next(); !next.done; next = this.#tests.next()) {
      const key = [next.value.origin, ...next.value.steps.map(({ event }) => event)].join('\n');
      if (!this.#finished.has(key)) return { ...next.value, onResult: () => this.#finished.add(key) };
    }
    return undefined;
  }
}

/** One item from each list in turn, until all are used up. */
export function* interleaved<T>(lists: Iterable<T>[]): Generator<T> {
  let open = lists.map((list) => list[Symbol.iterator]());
  while (open.length > 0) {
    const stillOpen: typeof open = [];
    for (const list of open) {
      const next = list.next();
      if (next.done) continue;
      stillOpen.push(list);
      yield next.value;
    }
    open = stillOpen;
  }
}
