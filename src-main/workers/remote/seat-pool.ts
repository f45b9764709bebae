import type { TestCase, TestResult } from '../../model/test.ts';
import type { Executor } from '../../model/executor.ts';

/** Somewhere to run one test at a time. */
export interface Seat {
  /** Resolves with nothing if the seat was taken away first. */
  run(test: TestCase, signal: AbortSignal): Promise<TestResult | undefined>;
}

/** An executor whose seats come and go. A test waits for a free one, and moves on when its own goes. */
export class SeatPool implements Omit<Executor, 'describe'> {
  readonly #seats = new Set<Seat>();
  readonly #free = new Set<Seat>();
  readonly #waiting = new Set<(seat: Seat) => void>();
  readonly #closing = new AbortController();

  get capacity(): number {
    return this.#seats.size;
  }

  add(seat: Seat): void {
    this.#seats.add(seat);
    this.#release(seat);
  }

  remove(seat: Seat): void {
    this.#seats.delete(seat);
    this.#free.delete(seat);
  }

  async run(test: TestCase, signal?: AbortSignal): Promise<TestResult> {
    const stop = AbortSignal.any([this.#closing.signal, ...(signal ? [signal] : [])]);
    for (;;) {
      const seat = await this.#take(stop);
      try {
        stop.throwIfAborted();
        const result = await seat.run(test, stop);
        if (result) return result;
      } finally {
        this.#release(seat);
      }
    }
  }

  /** Tests that are under way, and any that follow, are rejected with `reason`. */
  close(reason?: unknown): Promise<void> {
    this.#closing.abort(reason);
    return Promise.resolve();
  }

  async #take(signal: AbortSignal): Promise<Seat> {
    signal.throwIfAborted();
    const [free] = this.#free;
    if (free && this.#free.delete(free)) return free;
    const { promise, resolve, reject } = Promise.withResolvers<Seat>();
    const giveUp = () => {
      this.#waiting.delete(resolve);
      reject(signal.reason);
    };
    this.#waiting.add(resolve);
    signal.addEventListener('abort', giveUp);
    return promise.finally(() => signal.removeEventListener('abort', giveUp));
  }

  #release(seat: Seat): void {
    if (!this.#seats.has(seat)) return;
    const [next] = this.#waiting;
    if (next && this.#waiting.delete(next)) next(seat);
    else this.#free.add(seat);
  }
}
