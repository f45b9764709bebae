import { setMaxListeners } from 'node:events';
import type { Executor } from '../model/executor.ts';
import type { Clock } from './clock.ts';

/** How often the time and the executor's capacity are looked at while no task ends. */
const TICK_MS = 100;

/** Starts a task that keeps one worker busy. Nothing means "not now". */
export type TaskSource = () => Promise<void> | undefined;

/** Gives every free worker a task. Tasks outlive the phase that began them, so a slow one holds up no other worker. */
export class Dispatcher {
  /** Aborted with the signal that it was given, by a task that throws, and by `close`. */
  readonly signal: AbortSignal;
  readonly #executor: Pick<Executor, 'capacity'>;
  readonly #clock: Clock;
  readonly #ending = new AbortController();
  readonly #running = new Set<Promise<void>>();
  #wake: () => void = () => undefined;

  constructor(executor: Pick<Executor, 'capacity'>, clock: Clock, signal: AbortSignal) {
    this.#executor = executor;
    this.#clock = clock;
    this.signal = AbortSignal.any([signal, this.#ending.signal]);
    setMaxListeners(0, this.signal);
    this.signal.addEventListener('abort', () => this.#wake());
  }

  /** Starts tasks until `isOver`, or until the source has none and those that it gave have ended. */
  async feed(source: TaskSource, isOver: () => boolean): Promise<void> {
    const own = new Set<Promise<void>>();
    await this.#loop(source, own, isOver);
  }

  /** Starts tasks until the source has none and every task has ended, those of earlier phases too. */
  async drain(source: TaskSource = () => undefined): Promise<void> {
    await this.#loop(source, this.#running, () => false);
  }

  /** Ends the tasks that are still running. */
  async close(): Promise<void> {
    this.#ending.abort();
    await Promise.all(this.#running);
  }

  async #loop(source: TaskSource, awaited: Set<Promise<void>>, isOver: () => boolean): Promise<void> {
    for (;;) {
      this.signal.throwIfAborted();
      if (isOver()) return;
      const isFree = this.#running.size < Math.max(1, this.#executor.capacity);
      const task = isFree ? source() : undefined;
      if (task) this.#track(task, awaited);
      else if (isFree && awaited.size === 0) return;
      else await this.#nextChange();
    }
  }

  #track(task: Promise<void>, awaited: Set<Promise<void>>): void {
    const tracked = task
      .catch((error: unknown) => this.#ending.abort(error))
      .finally(() => {
        for (const tasks of [this.#running, awaited]) tasks.delete(tracked);
        this.#wake();
      });
    for (const tasks of [this.#running, awaited]) tasks.add(tracked);
  }

  async #nextChange(): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<undefined>();
    this.#wake = () => resolve(undefined);
    await promise.finally(this.#clock.after(TICK_MS, this.#wake));
  }
}
