import type { EventId } from '../model/event.ts';

const LONGEST_WAIT_MS = 5000;
/** The part of a worker's time that may go to waits in which nothing fails. */
const FRUITLESS_SHARE = 0.1;

/** A thread or timer that a step started and left unfinished. */
export interface LeftWork {
  id: string;
  event: EventId;
}

/** Decides, over all the tests of one worker, which unfinished work is worth waiting for at a test's end. */
export class LateWork {
  readonly #began = performance.now();
  readonly #awaited = new Set<EventId>();
  #fruitlessMs = 0;

  /** `wait` says whether a finding came. */
  async awaitOnce(left: LeftWork[], wait: (work: LeftWork[], ms: number) => Promise<boolean>): Promise<void> {
    const work = left.filter(({ event }) => !this.#awaited.has(event));
    const began = performance.now();
    if (work.length === 0 || this.#fruitlessMs > FRUITLESS_SHARE * (began - this.#began)) return;
    for (const { event } of work) this.#awaited.add(event);
    if (!(await wait(work, LONGEST_WAIT_MS))) this.#fruitlessMs += performance.now() - began;
  }
}
