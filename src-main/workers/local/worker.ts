import { crc32 } from 'node:zlib';
import type { Desktop } from '../../desktop/desktop.ts';
import { openDesktop } from '../../desktop/open-desktop.ts';
import { toPicture } from '../../desktop/picture.ts';
import { Driver, InfrastructureError } from '../../drive/driver.ts';
import { Recorder } from '../../drive/recorder.ts';
import type { TestRun } from '../../drive/test-run.ts';
import { UserError } from '../../model/user-error.ts';
import type { TestResult } from '../../model/test.ts';
import type { WorkerSettings } from '../../model/worker-settings.ts';
import type { FromWorker, Job, LiveView, Reply, ToWorker } from './worker-protocol.ts';

/** An aborted test may finish its step, which keeps the process warm. After this its program is ended. */
const ABORT_GRACE_MS = 1000;

interface Bench {
  desktop: Desktop;
  driver: Driver;
}

function replyFor(error: unknown): Reply {
  if (error instanceof UserError) {
    return { kind: 'problem', cause: error.message, remedy: error.remedy, output: error.output };
  }
  const isBug = error instanceof Error && !(error instanceof InfrastructureError);
  return { kind: 'mishap', cause: isBug ? (error.stack ?? error.message) : String(error) };
}

/** The inside of a worker process: one desktop, and the jobs that the coordinator sends for it. */
export class Worker {
  readonly #send: (message: FromWorker) => void;
  readonly #bench = Promise.withResolvers<Bench>();
  #jobs = Promise.resolve();
  #abort = new AbortController();
  #live: { run: TestRun; recorder: Recorder } | undefined;
  #viewTimer: NodeJS.Timeout | undefined;
  #lost: Error | undefined;

  constructor(send: (message: FromWorker) => void) {
    this.#send = send;
    // The first job reports a desktop that would not open.
    this.#bench.promise.catch(() => undefined);
  }

  receive(message: ToWorker): void {
    if (message.kind === 'settings') this.#bench.resolve(this.#open(message.settings));
    else if (message.kind === 'abort') this.#abort.abort();
    else if (message.kind === 'watch') this.#watch(message.view);
    else {
      const { signal } = (this.#abort = new AbortController());
      this.#jobs = this.#jobs.then(() => this.#answer(message.job, signal)).then(this.#send);
    }
  }

  async close(): Promise<void> {
    clearInterval(this.#viewTimer);
    const { driver, desktop } = await this.#bench.promise;
    await driver.close();
    await desktop.close();
  }

  async #open(settings: WorkerSettings): Promise<Bench> {
    const desktop = await openDesktop({ visible: settings.program.grants.visibleDesktop });
    const driver = new Driver(settings, desktop);
    void desktop.lost.then((cause) => {
      this.#lost = cause;
      return driver.stop();
    });
    return { desktop, driver };
  }

  async #answer(job: Job, signal: AbortSignal): Promise<Reply> {
    const reply = await this.#bench.promise.then((bench) => this.#do(job, bench, signal)).catch(replyFor);
    // A program that loses its display dies of it, which says nothing about the program.
    const alive = await this.#bench.promise.then(
      ({ desktop }) => desktop.isAlive(),
      () => true,
    );
    return alive && !this.#lost
      ? reply
      : replyFor(this.#lost ?? new InfrastructureError('The private display stopped.'));
  }

  async #do(job: Job, bench: Bench, signal: AbortSignal): Promise<Reply> {
    const { driver } = bench;
    const result =
      job.kind === 'test' ? await this.#test(job, driver, signal) : await this.#liveJob(job, bench);
    return { kind: 'result', result, toolkit: driver.toolkit, codeLocations: driver.codeLocations };
  }

  async #test(job: Job & { kind: 'test' }, driver: Driver, signal: AbortSignal): Promise<TestResult> {
    let grace: NodeJS.Timeout | undefined;
    let running = true;
    signal.addEventListener('abort', () => {
      if (running) grace = setTimeout(() => void driver.stop(), ABORT_GRACE_MS);
    });
    if (job.lastResultLost) driver.forgetDiscoveries();
    try {
      return await driver.run(job.test, signal);
    } finally {
      running = false;
      clearTimeout(grace);
    }
  }

  async #liveJob(job: Exclude<Job, { kind: 'test' }>, { driver, desktop }: Bench): Promise<TestResult> {
    if (job.kind === 'begin' || !this.#live) {
      const run = await driver.begin({ cold: true, strict: true });
      const recorder = new Recorder(run, desktop, (step) => {
        this.#send({ kind: 'recorded', step });
      });
      this.#live = { run, recorder };
    }
    const { run, recorder } = this.#live;
    if (job.kind === 'step') await run.perform(job.step);
    if (job.kind === 'input') await recorder.pass(job.input);
    if (job.kind === 'linger') await run.linger(job.ms);
    if (job.kind === 'end-typing') await recorder.endTyping();
    return run.report();
  }

  #watch(view: LiveView | undefined): void {
    clearInterval(this.#viewTimer);
    if (!view) return;
    let shown: number | undefined;
    const show = ({ desktop, driver }: Bench) => {
      const used = driver.latest?.usedArea;
      if (!used || !desktop.isAlive()) return;
      const bitmap = desktop.capture(view.cropped ? used : undefined);
      const hash = crc32(bitmap.data);
      if (hash !== shown) this.#send({ kind: 'frame', frame: toPicture(bitmap, view), used });
      shown = hash;
    };
    this.#viewTimer = setInterval(() => void this.#bench.promise.then(show, () => undefined), view.everyMs);
  }
}
