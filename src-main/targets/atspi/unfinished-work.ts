import { nextTimerMs } from '../../desktop/activity.ts';
import { readProcessFile, threadsOf } from '../../desktop/process-table.ts';

/** Threads that the toolkits start when first needed, and keep. */
const SERVICE_THREAD = /^(gmain|gdbus|dconf|pool|\[pango\]|llvmpipe|Q[A-Z]|Thread \(pooled\))|:disk\$/;
/** A timer further off than this is taken for the toolkit's housekeeping. */
const TIMER_HORIZON_MS = 6000;
const MOST_TIMERS = 200;

/**
 * The threads and timers of a native program, as far as the kernel shows them. It shows only the next timer, which
 * may hide others. So whenever one is due, a new one may have been set, and none is over until none is due.
 */
export class UnfinishedWork {
  #threads: string[] = [];
  #timers: string[] = [];
  #looks = 0;

  get ids(): string[] {
    return [...this.#threads, ...this.#timers];
  }

  update(processIds: number[]): void {
    this.#threads = processIds.flatMap((id) =>
      threadsOf(id)
        .filter((thread) => thread !== id && !SERVICE_THREAD.test(readProcessFile(id, `task/${thread}/comm`)))
        .map((thread) => `thread ${thread}`),
    );
    const isDue = processIds.some((id) => nextTimerMs(id) < TIMER_HORIZON_MS);
    this.#timers = isDue ? [...this.#timers.slice(-MOST_TIMERS), `timer ${++this.#looks}`] : [];
  }
}
