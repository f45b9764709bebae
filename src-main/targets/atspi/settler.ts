import { setImmediate as yieldToInput, setTimeout as delay } from 'node:timers/promises';
import { activityOf, fairStopwatch, nextTimerMs } from '../../desktop/activity.ts';
import type { ProgramProcess } from '../../desktop/sandbox.ts';
import type { Registry } from './registry.ts';
import { RemoteObject } from './remote-object.ts';

/** How long to wait for work in the background. A program that never rests gets less each time. */
const PATIENCE_MS = { most: 600, least: 40 };

/** Looking costs the program processor time, so long work is looked at less often. */
const POLL_SHARE = 1 / 16;

/**
 * Tells when a program has dealt with its input. Whatever is sent to a process wakes it at once. So
 * when the display, the bus and every thread of the program sleep through two looks, nothing is under way.
 */
export class Settler {
  readonly #program: ProgramProcess;
  readonly #servers: () => number[];
  readonly #registry: Registry;
  #patienceMs = PATIENCE_MS.most;

  constructor(program: ProgramProcess, servers: () => number[], registry: Registry) {
    this.#program = program;
    this.#servers = servers;
    this.#registry = registry;
  }

  /**
   * Timers due within `horizonMs` count as part of the step. False if the program is still at work in
   * the background. Does not resolve while its main loop is stuck. `inspect` is called at the end,
   * before a question wakes the program again.
   */
  async settle(horizonMs: () => number, inspect?: (processIds: number[]) => void): Promise<boolean> {
    await this.#ping();
    const servers = this.#servers();
    let processIds = this.#program.processIds();
    const elapsedMs = fairStopwatch([...servers, ...processIds]);
    const limitMs = this.#patienceMs + horizonMs();
    const { connection } = this.#registry;
    let lastLook = '';
    let hasWorked = false;
    let news = { received: connection.received, atMs: 0 };
    for (let nowMs = 0; nowMs < limitMs; nowMs = elapsedMs()) {
      if (news.received !== connection.received) news = { received: connection.received, atMs: nowMs };
      const { isBusy, fingerprint } = activityOf(processIds, servers);
      const look = `${fingerprint} ${news.received}`;
      // Timers that go on and on without changing a widget are an animation.
      const horizon = nowMs - news.atMs < 2 * horizonMs() ? horizonMs() : 0;
      const isResting = !isBusy && (horizon === 0 || processIds.every((id) => nextTimerMs(id) >= horizon));
      if (isResting && look === lastLook) {
        this.#patienceMs = Math.min(this.#patienceMs * 2, PATIENCE_MS.most);
        inspect?.(processIds);
        // On a busy machine the first question can overtake the input, and a loop that sleeps looks like rest.
        await this.#ping();
        return true;
      }
      lastLook = isResting ? look : '';
      await (isResting ? yieldToInput().then(() => yieldToInput()) : delay(1 + nowMs * POLL_SHARE));
      // Only work can have started a process, and listing them is too dear for every look.
      if (isResting && hasWorked) processIds = this.#program.processIds();
      hasWorked = !isResting;
    }
    this.#patienceMs = Math.max(this.#patienceMs / 4, PATIENCE_MS.least);
    inspect?.(processIds);
    await this.#ping();
    return false;
  }

  /** Only a main loop that is running can answer. */
  async #ping(): Promise<void> {
    const { applications, connection } = this.#registry;
    await Promise.all(applications.values().map((root) => new RemoteObject(connection, root).role()));
  }
}
