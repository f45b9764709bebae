/** What earlier starts leave behind in a process adds up, however clean each looks. */
const MOST_RESTARTS = 250;
/** Two may go to learning that the program starts differently each time. */
const FAILURES_FORGIVEN = 3;

/** Decides from experience whether restarting this program in its warm process is worth trying. */
export class WarmRecord {
  #fresh = 0;
  #stale = 0;

  allows(restartsSoFar: number): boolean {
    return restartsSoFar < MOST_RESTARTS && this.#stale < FAILURES_FORGIVEN + this.#fresh;
  }

  /** Whether a restart gave the state of a cold start. */
  note(wasFresh: boolean): void {
    if (wasFresh) this.#fresh++;
    else this.#stale++;
  }
}
