import { type ChildProcess, fork } from 'node:child_process';
import { type BirpcReturn, createBirpc } from 'birpc';
import { entryPoint } from '../../installation.ts';
import type { WorkerSettings } from '../../model/worker-settings.ts';
import { Watchdog } from './watchdog.ts';
import type {
  Heartbeat,
  LiveView,
  Reply,
  WorkerEvents,
  WorkerFunctions,
  WorkerRequests,
} from './worker-protocol.ts';

const CLOSE_WAIT_MS = 3000;
const KEPT_OUTPUT = 2000;
/** A hang must be told as a hang, so a worker may be silent for several times as long as that takes. */
const HANG_LIMITS_PER_STALL = 3;
const STALL_GRACE_MS = 15_000;

const ignore = () => undefined;

/** The coordinator's end of a worker. robotjs blocks its thread and can kill its process, so it lives apart. */
export class WorkerProcess {
  readonly #settings: WorkerSettings;
  readonly #child: ChildProcess;
  readonly #rpc: BirpcReturn<WorkerFunctions, WorkerEvents>;
  readonly #watchdog = new Watchdog();
  readonly #ended = Promise.withResolvers<undefined>();
  /** Why it was lost. */
  #cause: string | undefined;
  #output = '';

  constructor(settings: WorkerSettings, listeners: Partial<WorkerEvents>) {
    this.#settings = settings;
    const child = (this.#child = fork(entryPoint('workers/local/worker-main'), {
      // Looks at a large window make much short-lived data.
      execArgv: ['--min-semi-space-size=32'],
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    }));
    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      this.#output = (this.#output + text).slice(-KEPT_OUTPUT);
    });
    child.on('error', (error) => this.#end(error.message));
    child.on('exit', (code, signal) => this.#end(`it ended with ${signal ?? `status ${String(code)}`}`));
    const onProgress = (heartbeat: Heartbeat) => {
      this.#watchdog.beat();
      listeners.onProgress?.(heartbeat);
    };
    this.#rpc = createBirpc<WorkerFunctions, WorkerEvents>(
      { onFrame: ignore, onStep: ignore, onUnrecorded: ignore, ...listeners, onProgress },
      {
        // A worker that has died is noticed by its exit.
        post: (message: object) => child.connected && child.send(message, ignore),
        on: (receive) => void child.on('message', receive),
        eventNames: ['open', 'startAhead', 'abort', 'watch'],
        timeout: -1,
      },
    );
    this.#rpc.open(settings).catch(ignore);
  }

  /** Never rejects: a worker that dies or stalls gives a `lost` reply. */
  async request(
    send: (worker: WorkerRequests) => Promise<Reply>,
    hangMs = this.#settings.oracles.hangMs,
  ): Promise<Reply> {
    const { startTimeoutMs } = this.#settings.program;
    const limitMs = Math.max(startTimeoutMs, HANG_LIMITS_PER_STALL * hangMs) + STALL_GRACE_MS;
    try {
      return await this.#watchdog.guard(send(this.#rpc), limitMs, () => {
        this.#cause ??= `it made no progress for ${Math.round(limitMs / 1000)} s`;
        void this.close();
      });
    } catch (error) {
      return {
        kind: 'lost',
        cause: `A worker stopped: ${this.#cause ?? String(error)}. ${this.#output}`.trim(),
      };
    }
  }

  startAhead(): void {
    this.#rpc.startAhead().catch(ignore);
  }

  abort(): void {
    this.#rpc.abort().catch(ignore);
  }

  watch(view: LiveView | null): void {
    this.#rpc.watch(view).catch(ignore);
  }

  async close(): Promise<void> {
    if (this.#child.connected) this.#child.disconnect();
    const timer = setTimeout(() => this.#child.kill('SIGKILL'), CLOSE_WAIT_MS);
    await this.#ended.promise;
    clearTimeout(timer);
  }

  #end(cause: string): void {
    this.#cause ??= cause;
    this.#rpc.$close();
    this.#ended.resolve(undefined);
  }
}
