import type { TestCase, TestResult } from '../../model/test.ts';

/** Somewhere to run one test at a time. */
export interface Slot {
  /** Resolves with nothing if the test has to go to another slot. */
  run(test: TestCase, signal: AbortSignal): Promise<TestResult | undefined>;
}

/** Hands tests to slots, which may come and go. A test waits for a free one. */
export class SlotPool {
  readonly #slots = new Set<Slot>();
  /** The one that was used last is taken first, since its program is warm. */
  #free: Slot[] = [];
  readonly #waiting = new Set<(slot: Slot) => void>();
  readonly #closing = new AbortController();

  get capacity(): number {
    return this.#slots.size;
  }

  add(slot: Slot): void {
    this.#slots.add(slot);
    if (!this.#handOn(slot)) this.#free.unshift(slot);
  }

  remove(slot: Slot): void {
    this.#slots.delete(slot);
    this.#free = this.#free.filter((each) => each !== slot);
  }

  /** Rejects as soon as `signal` aborts. The slot stays taken until it has wound the test up. */
  run(test: TestCase, signal?: AbortSignal): Promise<TestResult> {
    const stop = AbortSignal.any([this.#closing.signal, ...(signal ? [signal] : [])]);
    const { promise, resolve, reject } = Promise.withResolvers<TestResult>();
    const start = (slot: Slot) => {
      slot
        .run(test, stop)
        .finally(() => this.#release(slot))
        .then((result) => (result ? resolve(result) : enqueue()), reject);
    };
    const giveUp = () => {
      this.#waiting.delete(start);
      reject(stop.reason);
    };
    const enqueue = () => {
      const free = stop.aborted ? undefined : this.#free.pop();
      if (free) start(free);
      else if (stop.aborted) giveUp();
      else this.#waiting.add(start);
    };
    stop.addEventListener('abort', giveUp);
    enqueue();
    return promise.finally(() => stop.removeEventListener('abort', giveUp));
  }

  /** Tests that are under way, and any that follow, are rejected with `reason`. */
  close(reason?: unknown): void {
    this.#closing.abort(reason);
  }

  #release(slot: Slot): void {
    if (this.#slots.has(slot) && !this.#handOn(slot)) this.#free.push(slot);
  }

  #handOn(slot: Slot): boolean {
    const [start] = this.#waiting;
    if (!start) return false;
    this.#waiting.delete(start);
    start(slot);
    return true;
  }
}
