import type { ToolkitName } from '../../model/program.ts';
import type { Picture, TestCase, TestResult } from '../../model/test.ts';
import type { Executor, ProgramInfo } from '../../model/executor.ts';
import type { WorkerSettings } from '../../model/worker-settings.ts';
import { WorkerLostError } from '../../model/worker-lost-error.ts';
import { buildOf } from '../build-of.ts';
import { problemIn } from './reply-problem.ts';
import { WorkerProcess } from './worker-process.ts';
import type { LiveView, Reply } from './worker-protocol.ts';

const TRIES_AFTER_MISHAPS = 3;
/** For a program that has started before. One that never has is given up at once. */
const TRIES_AFTER_PROBLEMS = 3;
const LIVE_VIEW: LiveView = { everyMs: 500, maxWidth: 800, cropped: true };

interface Seat {
  index: number;
  worker?: WorkerProcess;
  lastResultLost: boolean;
}

/** Workers on this machine. Each is started when first needed, and replaced when anything goes wrong in it. */
export class LocalWorkers implements Executor {
  readonly capacity: number;
  readonly #settings: WorkerSettings;
  readonly #seats: Seat[];
  readonly #free: Seat[];
  readonly #queue: ((seat: Seat) => void)[] = [];
  readonly #watchers = new Set<(worker: number, frame: Picture) => void>();
  readonly #closing = new AbortController();
  #hasRun = false;
  /** Known after the first test. */
  toolkit: ToolkitName | undefined;
  #codeLocations: string[] = [];
  #info: Promise<ProgramInfo> | undefined;

  constructor(settings: WorkerSettings, count: number) {
    this.#settings = settings;
    // There is only one mouse on a visible desktop.
    this.capacity = settings.program.grants.visibleDesktop ? 1 : count;
    this.#seats = Array.from({ length: this.capacity }, (_, index) => ({ index, lastResultLost: false }));
    this.#free = this.#seats.toReversed();
  }

  run(test: TestCase, signal?: AbortSignal): Promise<TestResult> {
    const stop = AbortSignal.any([this.#closing.signal, ...(signal ? [signal] : [])]);
    const { promise, resolve, reject } = Promise.withResolvers<TestResult>();
    const giveUp = () => {
      reject(stop.reason);
    };
    stop.addEventListener('abort', giveUp);
    this.#runOnFreeSeat(test, stop)
      .then(resolve, reject)
      .finally(() => {
        stop.removeEventListener('abort', giveUp);
      });
    return promise;
  }

  describe(): Promise<ProgramInfo> {
    const [toolkit, codeLocations] = [this.toolkit, this.#codeLocations];
    if (!toolkit) return Promise.reject(new Error('No test has run yet.'));
    this.#info ??= buildOf(this.#settings.program, codeLocations).then((build) => ({
      toolkit,
      build,
      codeLocations,
    }));
    return this.#info;
  }

  /** Shows each worker's screen until the returned function is called. */
  watch(onFrame: (worker: number, frame: Picture) => void): () => void {
    const tell = () => {
      for (const { worker } of this.#seats) this.#tellView(worker);
    };
    this.#watchers.add(onFrame);
    tell();
    return () => {
      this.#watchers.delete(onFrame);
      tell();
    };
  }

  /** Has every worker tell again what it has seen, after a result was lost on its way to the model. */
  forgetDiscoveries(): void {
    for (const seat of this.#seats) seat.lastResultLost = true;
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.all(this.#seats.flatMap(({ worker }) => worker?.close() ?? []));
  }

  async #runOnFreeSeat(test: TestCase, signal: AbortSignal): Promise<TestResult> {
    const seat = this.#free.pop() ?? (await new Promise<Seat>((resolve) => this.#queue.push(resolve)));
    try {
      return await this.#runWithRetries(seat, test, signal);
    } finally {
      const next = this.#queue.shift();
      if (next) next(seat);
      else this.#free.push(seat);
    }
  }

  async #runWithRetries(seat: Seat, test: TestCase, signal: AbortSignal): Promise<TestResult> {
    for (let tries = 1; ; tries++) {
      signal.throwIfAborted();
      const reply = await this.#tryOnce(seat, test, signal);
      seat.lastResultLost ||= signal.aborted;
      signal.throwIfAborted();
      if (reply.kind === 'result') {
        this.#hasRun = true;
        this.toolkit = reply.toolkit;
        if (reply.codeLocations.length > this.#codeLocations.length)
          this.#codeLocations = reply.codeLocations;
        return reply.result;
      }
      await seat.worker?.close();
      seat.worker = undefined;
      if (tries < this.#triesAfter(reply)) continue;
      const error = problemIn(reply);
      const canGoOn = this.#hasRun && !this.#settings.program.grants.visibleDesktop;
      throw canGoOn ? new WorkerLostError(error.message, error.remedy, error.output) : error;
    }
  }

  #triesAfter({ kind }: Reply): number {
    // On the tester's own desktop, trouble may be the tester asking for the mouse back.
    if (this.#settings.program.grants.visibleDesktop) return 1;
    if (kind === 'mishap') return TRIES_AFTER_MISHAPS;
    return this.#hasRun ? TRIES_AFTER_PROBLEMS : 1;
  }

  async #tryOnce(seat: Seat, test: TestCase, signal: AbortSignal): Promise<Reply> {
    const worker = (seat.worker ??= this.#startWorker(seat.index));
    const abort = () => {
      worker.send({ kind: 'abort' });
    };
    signal.addEventListener('abort', abort);
    const { lastResultLost } = seat;
    seat.lastResultLost = false;
    const reply = await worker.do({ kind: 'test', test, lastResultLost });
    signal.removeEventListener('abort', abort);
    return reply;
  }

  #startWorker(index: number): WorkerProcess {
    const { program } = this.#settings;
    const settings = { ...this.#settings, program: { ...program, toolkit: program.toolkit ?? this.toolkit } };
    const worker = new WorkerProcess(settings, {
      onFrame: (frame) => {
        for (const watcher of this.#watchers) watcher(index, frame);
      },
    });
    this.#tellView(worker);
    return worker;
  }

  #tellView(worker: WorkerProcess | undefined): void {
    worker?.send({ kind: 'watch', view: this.#watchers.size > 0 ? LIVE_VIEW : undefined });
  }
}
