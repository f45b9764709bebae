import type { RawInput } from '../../drive/raw-input.ts';
import type { PlannedStep, TestResult } from '../../model/test.ts';
import type { WorkerSettings } from '../../model/worker-settings.ts';
import { errorOf } from './failure.ts';
import { WorkerProcess } from './worker-process.ts';
import type { Reply, WorkerEvents, WorkerRequests } from './worker-protocol.ts';

export type { RawInput };

const FRAME_INTERVAL_MS = 120;

/**
 * One start of the program on a private display, operated a step or an input at a time while the
 * tester watches. Frames show the whole screen at full size, and come only when it has changed.
 * Each call gives what happened during it; `ended` says when the program has failed or quit.
 */
export class LiveSession {
  readonly #worker: WorkerProcess;

  private constructor(worker: WorkerProcess) {
    this.#worker = worker;
  }

  /** Resolves when the program is ready and the set-up steps are done. */
  static async open(settings: WorkerSettings, listeners: Partial<WorkerEvents>): Promise<LiveSession> {
    const worker = new WorkerProcess(settings, listeners);
    if (listeners.onFrame) worker.watch({ everyMs: FRAME_INTERVAL_MS });
    const session = new LiveSession(worker);
    try {
      await session.#request((to) => to.begin());
    } catch (error) {
      await worker.close();
      throw error;
    }
    return session;
  }

  perform(step: PlannedStep): Promise<TestResult> {
    return this.#request((to) => to.perform(step));
  }

  /** Keeps watching for a failure that comes late. */
  linger(ms: number): Promise<TestResult> {
    return this.#request((to) => to.linger(ms));
  }

  /** Looks again. The result has what is `shown`. */
  look(): Promise<TestResult> {
    return this.#request((to) => to.look());
  }

  /** Passes on the tester's own input. The steps that it amounts to go to `onStep`. */
  input(input: RawInput): Promise<TestResult> {
    return this.#request((to) => to.input(input));
  }

  /** A step that was still growing, such as typed text, reaches `onStep` first. */
  async close(): Promise<void> {
    await this.#worker.request((to) => to.flushSteps());
    await this.#worker.close();
  }

  async #request(send: (worker: WorkerRequests) => Promise<Reply>): Promise<TestResult> {
    const reply = await this.#worker.request(send);
    if (reply.kind !== 'result') throw errorOf(reply);
    return reply.result;
  }
}
