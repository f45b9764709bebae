import { fork } from 'node:child_process';
import type { ChildProcess } from 'node:child_process';
import { entryPoint } from '../../installation.ts';
import type { Rect } from '../../model/geometry.ts';
import type { PerformedStep, Picture } from '../../model/test.ts';
import type { WorkerSettings } from '../../model/worker-settings.ts';
import type { FromWorker, Job, Reply, ToWorker } from './worker-protocol.ts';

const CLOSE_WAIT_MS = 3000;
const LAST_WORDS_LENGTH = 2000;

export interface WorkerListeners {
  /** In a live session, `used` is the part of the screen that the program has used so far. */
  onFrame?(frame: Picture, used?: Rect): void;
  /** A step that the tester's own input amounted to. */
  onStep?(step: PerformedStep): void;
}

/** The coordinator's end of a worker. robotjs blocks its thread and can kill its process, so it lives apart. */
export class WorkerProcess {
  readonly #child: ChildProcess;
  readonly #ended = Promise.withResolvers<undefined>();
  readonly #waiting: ((reply: Reply) => void)[] = [];
  #death: Reply | undefined;
  #lastWords = '';

  constructor(settings: WorkerSettings, listeners: WorkerListeners) {
    this.#child = fork(entryPoint('workers/local/worker-main'), {
      execArgv: [],
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    this.#child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      this.#lastWords = (this.#lastWords + text).slice(-LAST_WORDS_LENGTH);
    });
    this.#child.on('message', (message: FromWorker) => {
      if (message.kind === 'frame') listeners.onFrame?.(message.frame, message.used);
      else if (message.kind === 'recorded') listeners.onStep?.(message.step);
      else this.#waiting.shift()?.(message);
    });
    this.#child.on('error', (error) => {
      this.#die(error.message);
    });
    this.#child.on('exit', (code, signal) => {
      this.#die(`it ended with ${signal ?? `status ${String(code)}`}`);
    });
    this.send({ kind: 'settings', settings });
  }

  send(message: ToWorker): void {
    // A worker that has died is noticed by its exit.
    if (this.#child.connected) this.#child.send(message, () => undefined);
  }

  /** Never rejects: a worker's death is a mishap like any other. */
  do(job: Job): Promise<Reply> {
    if (this.#death) return Promise.resolve(this.#death);
    this.send({ kind: 'job', job });
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  async close(): Promise<void> {
    if (this.#child.connected) this.#child.disconnect();
    const timer = setTimeout(() => this.#child.kill('SIGKILL'), CLOSE_WAIT_MS);
    await this.#ended.promise;
    clearTimeout(timer);
  }

  #die(how: string): void {
    this.#death = { kind: 'mishap', cause: `A worker stopped: ${how}. ${this.#lastWords}`.trim() };
    for (const resolve of this.#waiting.splice(0)) resolve(this.#death);
    this.#ended.resolve(undefined);
  }
}
