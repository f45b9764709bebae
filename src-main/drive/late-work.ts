import type { EventId } from '../model/event.ts';

const LONGEST_WAIT_MS = 5000;
/** The part of a worker's time that may go to waits in which nothing fails. */
const FRUITLESS_SHARE = { usual: 0.1, amidNews: 0.05 };

/** A thread or timer that a step started and left unfinished. */
export interface LeftWork {
  id: string;
  event: EventId;
}

/** Decides, over all the tests of one worker, which unfinished work is worth waiting for at a test's end. */
export class LateWork {
  readonly #awaited = new Set<EventId>();
  #testingMs = 0;
  #fruitlessMs = 0;

  /** Counts the time that a test took. */
  earn(ms: number): void {
    this.#testingMs += ms;
  }

  /** Otherwise the first wait is made before any time is earned. */
  forgoFirstWait(): void {
    this.#fruitlessMs += LONGEST_WAIT_MS;
  }

  /** While tests still show new events or code, a wait must be earned beforehand. `wait` says whether a finding came. */
  async awaitOnce(
    left: LeftWork[],
    showedNews: boolean,
    wait: (work: LeftWork[], ms: number) => Promise<boolean>,
  ): Promise<void> {
    const work = left.filter(({ event }) => !this.#awaited.has(event));
    const began = performance.now();
    const isAffordable = showedNews
      ? this.#fruitlessMs + LONGEST_WAIT_MS <= FRUITLESS_SHARE.amidNews * this.#testingMs
      : this.#fruitlessMs <= FRUITLESS_SHARE.usual * this.#testingMs;
    if (work.length === 0 || !isAffordable) return;
    for (const { event } of work) this.#awaited.add(event);
    if (!(await wait(work, LONGEST_WAIT_MS))) this.#fruitlessMs += performance.now() - began;
  }
}
