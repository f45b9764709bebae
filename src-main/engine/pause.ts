/** Holds a run between tests. The time spent paused does not count against its budget. */
export class Pause {
  #current: { since: number; over: PromiseWithResolvers<undefined> } | undefined;
  #earlierMs = 0;

  get paused(): boolean {
    return this.#current !== undefined;
  }

  /** Resolves when the run may go on. */
  get over(): Promise<undefined> {
    return this.#current?.over.promise ?? Promise.resolve(undefined);
  }

  get totalMs(): number {
    return this.#earlierMs + (this.#current ? Date.now() - this.#current.since : 0);
  }

  pause(): void {
    this.#current ??= { since: Date.now(), over: Promise.withResolvers() };
  }

  resume(): void {
    this.#earlierMs = this.totalMs;
    this.#current?.over.resolve(undefined);
    this.#current = undefined;
  }
}
