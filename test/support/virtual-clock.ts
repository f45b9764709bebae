import { setImmediate as turn } from 'node:timers/promises';
import type { Clock } from '../../src-main/engine/clock.ts';

/** Time that passes only when nothing else is left to do. */
export class VirtualClock implements Clock {
  readonly #timers = new Set<{ at: number; callback: () => void }>();
  #now = 0;

  now(): number {
    return this.#now;
  }

  after(ms: number, callback: () => void): () => void {
    const timer = { at: this.#now + Math.max(0, ms), callback };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  sleep(ms: number, signal?: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const giveUp = () => reject(signal?.reason);
      signal?.addEventListener('abort', giveUp);
      this.after(ms, () => {
        signal?.removeEventListener('abort', giveUp);
        resolve();
      });
    });
  }

  /** Lets time pass until the work has ended. */
  async until<Result>(work: Promise<Result>): Promise<Result> {
    let isOver = false;
    work.finally(() => (isOver = true)).catch(() => undefined);
    for (await turn(); !isOver; await turn()) {
      const next = [...this.#timers].reduce((first, timer) => (timer.at < first.at ? timer : first));
      this.#timers.delete(next);
      this.#now = next.at;
      next.callback();
    }
    return work;
  }
}
