import type { Picture, TestCase, TestResult } from '../../model/test.ts';
import { WorkerLostError } from '../../model/worker-lost-error.ts';
import type { WorkerSettings } from '../../model/worker-settings.ts';
import type { LoadedProgram } from '../identity/build-of.ts';
import type { Slot } from '../pool/slot-pool.ts';
import { errorOf } from './failure.ts';
import { SparePolicy } from './spare-policy.ts';
import { WorkerProcess } from './worker-process.ts';
import type { LiveView, Reply, Success } from './worker-protocol.ts';

const TRIES = 3;

/** What the slots of one machine have learned of the program between them. */
export interface ProgramRecord {
  /** It has come up at least once. */
  hasStarted: boolean;
  /** Known once a test has run to its end. */
  loaded?: LoadedProgram;
}

/**
 * Runs one test at a time in a worker process, which is started when first needed and replaced when anything goes
 * wrong in it. A second worker may meanwhile start the program for the next test that needs a new process.
 */
export class LocalSlot implements Slot {
  readonly #settings: WorkerSettings;
  readonly #record: ProgramRecord;
  readonly #onFrame: (frame: Picture) => void;
  readonly #policy: SparePolicy;
  /** The workers that must tell again what they have seen. */
  readonly #unheard = new WeakSet<WorkerProcess>();
  #worker: WorkerProcess | undefined;
  #spare: WorkerProcess | undefined;
  #isSpareStarted = false;
  #mayRestart = false;
  #view: LiveView | null = null;
  /** The planned step of the last heartbeat. */
  #step: number | undefined;

  constructor(settings: WorkerSettings, record: ProgramRecord, onFrame: (frame: Picture) => void) {
    this.#settings = settings;
    this.#record = record;
    this.#onFrame = onFrame;
    this.#policy = new SparePolicy(settings.program.grants);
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
    for (const worker of [this.#worker, this.#spare]) if (worker) this.#unheard.add(worker);
  }

  async close(): Promise<void> {
    const workers = [this.#worker?.close(), this.#spare?.close()];
    this.#worker = this.#spare = undefined;
    this.#isSpareStarted = this.#mayRestart = false;
    await Promise.all(workers.filter((closing) => closing !== undefined));
  }

  async #tryOnce(test: TestCase, signal: AbortSignal): Promise<Reply> {
    const worker = this.#workerFor(test);
    const abort = () => worker.abort();
    signal.addEventListener('abort', abort);
    const lastResultLost = this.#unheard.delete(worker);
    this.#step = undefined;
    const reply = await worker.request((to) => to.test(test, lastResultLost), test.hangMs);
    signal.removeEventListener('abort', abort);
    if (reply.kind !== 'result') await this.close();
    else this.#hear(reply);
    if (signal.aborted) this.#unheard.add(worker);
    signal.throwIfAborted();
    return reply;
  }

  #workerFor({ cold }: TestCase): WorkerProcess {
    const takesSpare = this.#isSpareStarted && (cold === true || !this.#mayRestart);
    if (takesSpare) {
      [this.#worker, this.#spare] = [this.#spare, this.#worker];
      this.#isSpareStarted = false;
      this.#spare?.watch(null);
    }
    const isNew = !this.#worker;
    const worker = (this.#worker ??= this.#startWorker());
    if (isNew || takesSpare) worker.watch(this.#view);
    if (takesSpare || (!isNew && !this.#isSpareStarted && this.#policy.wantsSpare())) {
      (this.#spare ??= this.#startWorker()).startAhead();
      this.#isSpareStarted = true;
    }
    return worker;
  }

  #hear(reply: Success): void {
    this.#record.loaded ??= reply.program;
    this.#mayRestart = reply.mayRestart;
    this.#policy.hear(reply);
  }

  #startWorker(): WorkerProcess {
    const { program } = this.#settings;
    const toolkit = program.toolkit ?? this.#record.loaded?.toolkit;
    const worker: WorkerProcess = new WorkerProcess(
      { ...this.#settings, program: { ...program, toolkit } },
      {
        onFrame: this.#onFrame,
        onProgress: ({ hasStarted, step }) => {
          this.#record.hasStarted ||= hasStarted;
          if (worker === this.#worker) this.#step = step;
        },
      },
    );
    return worker;
  }
}
