import type { Picture, TestCase, TestResult } from '../../model/test.ts';
import { WorkerLostError } from '../../model/worker-lost-error.ts';
import type { WorkerSettings } from '../../model/worker-settings.ts';
import type { LoadedProgram } from '../identity/build-of.ts';
import type { Slot } from '../pool/slot-pool.ts';
import { errorOf } from './failure.ts';
import { WorkerProcess } from './worker-process.ts';
import type { LiveView, Reply } from './worker-protocol.ts';

const TRIES = 3;

/** What the slots of one machine have learned of the program between them. */
export interface ProgramRecord {
  /** It has come up at least once. */
  hasStarted: boolean;
  /** Known once a test has run to its end. */
  loaded?: LoadedProgram;
}

/** One worker process. It is started when first needed, and replaced when anything goes wrong in it. */
export class LocalSlot implements Slot {
  readonly #settings: WorkerSettings;
  readonly #record: ProgramRecord;
  readonly #onFrame: (frame: Picture) => void;
  #worker: WorkerProcess | undefined;
  #view: LiveView | null = null;
  #lastResultLost = false;
  /** The planned step of the last heartbeat. */
  #step: number | undefined;

  constructor(settings: WorkerSettings, record: ProgramRecord, onFrame: (frame: Picture) => void) {
    this.#settings = settings;
    this.#record = record;
    this.#onFrame = onFrame;
  }

  async run(test: TestCase, signal: AbortSignal): Promise<TestResult> {
    const lostAt: (number | undefined)[] = [];
    for (;;) {
      signal.throwIfAborted();
      const reply = await this.#tryOnce(test, signal);
      if (reply.kind === 'result') return reply.result;
      const isLost = reply.kind === 'lost';
      // On the tester's own desktop, a failure may be the tester asking for the mouse back.
      const mayRetry = !this.#settings.program.grants.visibleDesktop && (isLost || this.#record.loaded);
      if (!mayRetry) throw errorOf(reply);
      if (lostAt.push(this.#step) < TRIES) continue;
      if (!this.#record.loaded && !this.#record.hasStarted) throw errorOf(reply);
      // A step is to blame only if every try ended in it.
      const step = new Set(lostAt).size === 1 ? this.#step : undefined;
      throw Object.assign(errorOf(reply, WorkerLostError), { step });
    }
  }

  watch(view: LiveView | null): void {
    this.#view = view;
    this.#worker?.watch(view);
  }

  forgetDiscoveries(): void {
    this.#lastResultLost = true;
  }

  async close(): Promise<void> {
    await this.#worker?.close();
    this.#worker = undefined;
  }

  async #tryOnce(test: TestCase, signal: AbortSignal): Promise<Reply> {
    const worker = (this.#worker ??= this.#startWorker());
    const abort = () => worker.abort();
    signal.addEventListener('abort', abort);
    const lastResultLost = this.#lastResultLost;
    this.#lastResultLost = false;
    this.#step = undefined;
    const reply = await worker.request((to) => to.test(test, lastResultLost), test.hangMs);
    signal.removeEventListener('abort', abort);
    if (reply.kind !== 'result') await this.close();
    else this.#record.loaded ??= reply.program;
    if (signal.aborted) this.forgetDiscoveries();
    signal.throwIfAborted();
    return reply;
  }

  #startWorker(): WorkerProcess {
    const { program } = this.#settings;
    const toolkit = program.toolkit ?? this.#record.loaded?.toolkit;
    const worker = new WorkerProcess(
      { ...this.#settings, program: { ...program, toolkit } },
      {
        onFrame: this.#onFrame,
        onProgress: ({ hasStarted, step }) => {
          this.#record.hasStarted ||= hasStarted;
          this.#step = step;
        },
      },
    );
    worker.watch(this.#view);
    return worker;
  }
}
