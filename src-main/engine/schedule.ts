import { UserError } from '../model/user-error.ts';
import type { Clock } from './clock.ts';

/** The most that each part of a run may take of the time that is left when it begins. */
const SHARES = {
  retrying: 1 / 3,
  /** The default strategy goes on exploring by itself, so little is lost by a small share. */
  exploring: 1 / 3,
  /** For a command that wants only the model. */
  modelling: 1 / 2,
  /** Looking further for events that the design names. */
  searching: 1 / 2,
  /** Waiting for the source to be mined. */
  mining: 1 / 4,
  /** A baseline's first pass, which filming makes the slower of the two. */
  recording: 3 / 5,
  everything: 1,
};

/** The most that shrinking and confirming may take of the workers' time so far, while testing goes on. */
const ALONGSIDE_TESTING = { needed: 0.3, optional: 0.1 };
/** At most this much of the budget, at its end, may go wholly to bugs that are still unconfirmed. */
const CLOSING_SHARE = 1 / 3;

/** Kept back for closing the workers, measuring coverage and writing reports. */
const WINDING_UP = { ms: 2000, share: 0.1 };
/** A worker and its display start before the program's own time does. */
const WORKER_START_MS = 1500;
/** How far past the budget a run plans to go, and how far it may go to settle its verdict. */
const OVERRUN_MS = { planned: 8000, most: 28_000 };

/** Every deadline of one run. */
export class Schedule {
  /** Aborted when the budget ends. No test of a strategy begins after that. */
  readonly timeUp: AbortSignal;
  /** Aborted when even the overrun ends. What is still running then is abandoned. */
  readonly cutOff: AbortSignal;
  /** How long the program may take to start, so that one that never does is explained within the budget. */
  readonly startLimitMs: number;
  readonly #clock: Clock;
  readonly #began: number;
  readonly #usableMs: number;

  /** `spentMs` of the budget have gone already. */
  constructor(clock: Clock, budgetMs: number, spentMs = 0) {
    this.#clock = clock;
    this.#began = clock.now() - spentMs;
    this.#usableMs = budgetMs - Math.min(WINDING_UP.ms, budgetMs * WINDING_UP.share);
    const { leftMs } = this;
    this.startLimitMs = 100 * Math.round(Math.max(leftMs - WORKER_START_MS, leftMs / 2, 100) / 100);
    this.timeUp = this.#signalAfter(leftMs);
    this.cutOff = this.#signalAfter(this.msToCutOff);
  }

  get spentMs(): number {
    return Math.round(this.#clock.now() - this.#began);
  }

  /** Negative once the budget is overrun. */
  get leftMs(): number {
    return this.#usableMs - this.spentMs;
  }

  get msToPlannedEnd(): number {
    return this.leftMs + OVERRUN_MS.planned;
  }

  get msToCutOff(): number {
    return this.leftMs + OVERRUN_MS.most;
  }

  get msToClosing(): number {
    return this.leftMs - this.#usableMs * CLOSING_SHARE;
  }

  /** Begins a part of the run. Gives a function that says how much of the part's time is left. */
  allot(part: keyof typeof SHARES): () => number {
    const keptMs = this.leftMs * (1 - SHARES[part]);
    return () => Math.min(this.leftMs, this.leftMs - keptMs);
  }

  /** How much of one worker's time may have gone to work on bugs by now. */
  allowanceMs(work: keyof typeof ALONGSIDE_TESTING): number {
    return this.spentMs * ALONGSIDE_TESTING[work];
  }

  #signalAfter(ms: number): AbortSignal {
    const controller = new AbortController();
    this.#clock.after(ms, () => {
      controller.abort(
        new UserError('The budget ended before the program was ready.', 'Give a larger budget.'),
      );
    });
    return controller.signal;
  }
}
