import type { Step } from '../../model/event.ts';
import type { GeneratedTest, Source } from './source.ts';

/** Works through a list that is made only as far as it is read, leaving out what a resumed run has done. */
export class Listed implements Source {
  readonly #tests: Iterator<{ steps: Step[]; origin: string }, unknown>;
  readonly #finished: Set<string>;
  readonly #most: number;
  #running = 0;
  #isRead = false;

  /** The key of each test that finishes is added to `finished`. The list is no longer than `most`. */
  constructor(tests: Iterable<{ steps: Step[]; origin: string }>, finished: Set<string>, most = Infinity) {
    this.#most = most;
    this.#tests = tests[Symbol.iterator]();
    this.#finished = finished;
  }

  get testsLeft(): number {
    return this.#isRead ? this.#running : Math.max(0, this.#most - this.#finished.size);
  }

  next(): GeneratedTest | undefined {
    for (let next = this.#tests.next(); !next.done; next = this.#tests.next()) {
      const key = [next.value.origin, ...next.value.steps.map(({ event }) => event)].join('\n');
      if (this.#finished.has(key)) continue;
      this.#running++;
      const onResult = () => {
        this.#running--;
        this.#finished.add(key);
      };
      return { ...next.value, options: { unbroken: next.value.steps.length }, onResult };
    }
    this.#isRead = true;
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
