/** The engine's only source of time, in milliseconds from any origin. */
export interface Clock {
  now(): number;
  /** Returns the way to cancel. */
  after(ms: number, callback: () => void): () => void;
}

/** Node's timers reach no further. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export const systemClock: Clock = {
  now: () => performance.now(),
  after(ms, callback) {
    const timer = setTimeout(callback, Math.min(Math.max(0, ms), LONGEST_TIMER_MS)).unref();
    return () => clearTimeout(timer);
  },
};

interface Timer {
  at: number;
  callback: () => void;
  cancel?: () => void;
}

/** Stands still during a pause, and with it every deadline that is set on it. */
export class PausableClock implements Clock {
  readonly #base: Clock;
  readonly #timers = new Set<Timer>();
  #pause: { at: number; over: PromiseWithResolvers<undefined> } | undefined;
  #pausedMs = 0;

  constructor(base: Clock) {
    this.#base = base;
  }

  get paused(): boolean {
    return this.#pause !== undefined;
  }

  /** Resolves at once, unless the clock is paused. */
  get running(): Promise<undefined> {
    return this.#pause?.over.promise ?? Promise.resolve(undefined);
  }

  now(): number {
    return this.#pause?.at ?? this.#base.now() - this.#pausedMs;
  }

  after(ms: number, callback: () => void): () => void {
    const timer: Timer = { at: this.now() + ms, callback };
    this.#timers.add(timer);
    if (!this.#pause) this.#arm(timer);
    return () => {
      timer.cancel?.();
      this.#timers.delete(timer);
    };
  }

  pause(): void {
    this.#pause ??= { at: this.now(), over: Promise.withResolvers() };
    for (const timer of this.#timers) timer.cancel?.();
  }

  resume(): void {
    if (!this.#pause) return;
    this.#pausedMs = this.#base.now() - this.#pause.at;
    this.#pause.over.resolve(undefined);
    this.#pause = undefined;
    for (const timer of this.#timers) this.#arm(timer);
  }

  #arm(timer: Timer): void {
    timer.cancel = this.#base.after(timer.at - this.now(), () => {
      this.#timers.delete(timer);
      timer.callback();
    });
  }
}

/** Waits for some work, but no longer than `ms`. Says whether the work ended. */
export async function endsWithin(clock: Clock, ms: number, work: Promise<unknown>): Promise<boolean> {
  const late = Promise.withResolvers<boolean>();
  const cancel = clock.after(ms, () => late.resolve(false));
  return Promise.race([work.then(() => true), late.promise]).finally(cancel);
}
