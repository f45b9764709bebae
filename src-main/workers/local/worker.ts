import { crc32 } from 'node:zlib';
import type { Desktop } from '../../desktop/desktop.ts';
import { openDesktop } from '../../desktop/open-desktop.ts';
import { toPicture } from '../../desktop/picture.ts';
import { Driver, InfrastructureError } from '../../drive/driver.ts';
import type { RawInput } from '../../drive/raw-input.ts';
import { Recorder } from '../../drive/recorder.ts';
import type { Redactor } from '../../drive/redactor.ts';
import type { TestRun } from '../../drive/test-run.ts';
import type { PlannedStep, TestCase, TestResult } from '../../model/test.ts';
import { UserError } from '../../model/user-error.ts';
import type { WorkerSettings } from '../../model/worker-settings.ts';
import type { Failure, LiveView, Reply, WorkerEvents, WorkerFunctions } from './worker-protocol.ts';

/** An aborted test may finish its step, which keeps the process warm. After this its program is ended. */
const ABORT_GRACE_MS = 1000;

interface Resources {
  desktop: Desktop;
  driver: Driver;
}

interface Live {
  run: TestRun;
  recorder: Recorder;
}

function failureOf(error: unknown): Failure {
  if (error instanceof UserError) {
    return { kind: 'user-error', cause: error.message, remedy: error.remedy, output: error.output };
  }
  const isBug = error instanceof Error && !(error instanceof InfrastructureError);
  return { kind: 'lost', cause: isBug ? (error.stack ?? error.message) : String(error) };
}

/** The inside of a worker process: one desktop, and the requests that the coordinator sends for it. */
export class Worker implements WorkerFunctions {
  readonly #coordinator: WorkerEvents;
  readonly #resources = Promise.withResolvers<Resources>();
  #lastRequest: Promise<unknown> = Promise.resolve();
  #abort = new AbortController();
  #redactor: Redactor | undefined;
  #live: Live | undefined;
  #viewTimer: NodeJS.Timeout | undefined;
  #hasAnswered = false;
  #lostDisplay: Error | undefined;

  constructor(coordinator: WorkerEvents) {
    this.#coordinator = coordinator;
    // The first request reports a desktop that would not open.
    this.#resources.promise.catch(() => undefined);
  }

  open(settings: WorkerSettings): void {
    this.#resources.resolve(this.#open(settings));
  }

  test(test: TestCase, lastResultLost: boolean): Promise<Reply> {
    const { signal } = (this.#abort = new AbortController());
    return this.#inTurn(async ({ driver }) => {
      let grace: NodeJS.Timeout | undefined;
      const stopSoon = () => (grace = setTimeout(() => void driver.stop(), ABORT_GRACE_MS));
      signal.addEventListener('abort', stopSoon);
      if (lastResultLost) driver.forgetDiscoveries();
      try {
        return await driver.run(test, signal);
      } finally {
        signal.removeEventListener('abort', stopSoon);
        clearTimeout(grace);
      }
    });
  }

  startAhead(): void {
    this.#lastRequest = this.#lastRequest
      .then(async () => (await this.#resources.promise).driver.startAhead())
      .catch(() => undefined);
  }

  abort(): void {
    this.#abort.abort();
  }

  begin(): Promise<Reply> {
    return this.#inLiveSession(() => Promise.resolve());
  }

  perform(step: PlannedStep): Promise<Reply> {
    return this.#inLiveSession(({ run }) => run.perform(step));
  }

  input(input: RawInput): Promise<Reply> {
    return this.#inLiveSession(({ recorder }) => recorder.pass(input));
  }

  linger(ms: number): Promise<Reply> {
    return this.#inLiveSession(({ run }) => run.linger(ms));
  }

  look(): Promise<Reply> {
    return this.#inLiveSession(({ run }) => run.noteShown());
  }

  flushSteps(): Promise<Reply> {
    return this.#inLiveSession(({ recorder }) => recorder.flush());
  }

  watch(view: LiveView | null): void {
    clearInterval(this.#viewTimer);
    if (!view) return;
    let shown: number | undefined;
    const show = ({ desktop, driver }: Resources) => {
      const used = driver.latest?.usedArea;
      if (!used || !desktop.isAlive()) return;
      const bitmap = desktop.capture(view.cropped ? used : undefined);
      const hash = crc32(bitmap.data);
      if (hash !== shown) this.#coordinator.onFrame(toPicture(bitmap, view), used);
      shown = hash;
    };
    this.#viewTimer = setInterval(
      () => void this.#resources.promise.then(show, () => undefined),
      view.everyMs,
    );
  }

  async close(): Promise<void> {
    clearInterval(this.#viewTimer);
    const { driver, desktop } = await this.#resources.promise;
    await driver.close();
    await desktop.close();
  }

  async #open(settings: WorkerSettings): Promise<Resources> {
    const desktop = await openDesktop({ visible: settings.program.grants.visibleDesktop });
    const onProgress = () =>
      this.#coordinator.onProgress({ hasStarted: driver.latest !== undefined, step: driver.step });
    const driver: Driver = new Driver(settings, desktop, onProgress);
    this.#redactor = driver.redactor;
    void desktop.lost.then((cause) => {
      this.#lostDisplay = cause;
      return driver.stop();
    });
    return { desktop, driver };
  }

  #inTurn(work: (resources: Resources) => Promise<TestResult>): Promise<Reply> {
    const reply = this.#lastRequest
      .then(() => this.#answer(work))
      .catch(failureOf)
      .then((answer) => this.#redacted(answer));
    this.#lastRequest = reply;
    return reply;
  }

  /** The main process is left whole: a secret may be a path to its code, and only a hash of that is kept. */
  #redacted(reply: Reply): Reply {
    const redacted = this.#redactor?.redact(reply) ?? reply;
    if (redacted.kind !== 'result' || reply.kind !== 'result' || !redacted.program) return redacted;
    return { ...redacted, program: { ...redacted.program, process: reply.program?.process } };
  }

  async #answer(work: (resources: Resources) => Promise<TestResult>): Promise<Reply> {
    const resources = await this.#resources.promise;
    const { desktop, driver } = resources;
    const result = await work(resources).finally(() => {
      // A program that loses its display dies of it, which says nothing about the program.
      if (this.#lostDisplay) throw this.#lostDisplay;
      if (!desktop.isAlive()) throw new InfrastructureError('The private display stopped.');
    });
    const { toolkit, codeLocations, mainProcess } = driver;
    const program =
      toolkit && !this.#hasAnswered ? { toolkit, codeLocations, process: mainProcess } : undefined;
    this.#hasAnswered = true;
    return { kind: 'result', result, program, mayRestart: driver.mayRestart };
  }

  #inLiveSession(work: (live: Live) => Promise<unknown>): Promise<Reply> {
    return this.#inTurn(async ({ driver, desktop }) => {
      if (!this.#live) {
        const run = await driver.begin({ cold: true, strict: true });
        this.#live = { run, recorder: new Recorder(run, desktop, this.#coordinator) };
      }
      await work(this.#live);
      return this.#live.run.report();
    });
  }
}
