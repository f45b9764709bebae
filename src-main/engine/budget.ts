import type { Pause } from './pause.ts';

/** Kept back for closing the workers, measuring coverage and writing reports. */
const WINDING_UP_MS = 2000;
const WINDING_UP_SHARE = 0.1;
/** A worker and its display start before the program's own time does. */
const WORKER_START_MS = 1500;

/** A job's time. It stands still during a pause. */
export class Budget {
  /** How long the program may take to start, so that one that never does is explained within the budget. */
  readonly toStartMs: number;
  readonly #usableMs: number;
  readonly #startedAt: number;
  readonly #pause: Pause;

  constructor(totalMs: number, startedAt: number, pause: Pause) {
    this.#usableMs = totalMs - Math.min(WINDING_UP_MS, totalMs * WINDING_UP_SHARE);
    this.#startedAt = startedAt;
    this.#pause = pause;
    this.toStartMs = 100 * Math.round(Math.max(this.leftMs - WORKER_START_MS, this.leftMs / 2, 100) / 100);
  }

  get spentMs(): number {
    return Math.round(Date.now() - this.#startedAt - this.#pause.totalMs);
  }

  /** Negative once the budget is overrun. */
  get leftMs(): number {
    return Math.round(this.#usableMs - this.spentMs);
  }

  /** In `Date.now()` time, if no pause comes. */
  get deadline(): number {
    return Date.now() + this.leftMs;
  }

  /** Gives a function that says whether this share of the time now left has been used. */
  share(fraction: number): () => boolean {
    const rest = this.leftMs * (1 - fraction);
    return () => this.leftMs <= rest;
  }
}
