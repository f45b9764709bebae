import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { entryPoint } from '../../installation.ts';
import type { Runner } from '../ipc/gateway.ts';
import type { BackendMessage, CallRequest } from '../ipc/messages.ts';

export interface BackendOptions {
  /** The command line's default store when absent. */
  store: string | undefined;
  /** Where Node keeps compiled code, so that each process after the first starts sooner. */
  codeCache: string;
}

const KEPT_OUTPUT = 4000;

/**
 * A child process that runs calls on the library. It ends by itself when its channel to the studio closes.
 * If it dies, the next call starts it again.
 */
export class BackendProcess implements Runner {
  readonly #options: BackendOptions;
  readonly #unanswered = new Set<string>();
  #hear: (message: BackendMessage) => void = () => undefined;
  #child: ChildProcess | undefined;

  constructor(options: BackendOptions) {
    this.#options = options;
    this.#child = this.#start();
  }

  listen(hear: (message: BackendMessage) => void): void {
    this.#hear = hear;
  }

  send(request: CallRequest): void {
    if (request.type === 'call') {
      this.#unanswered.add(request.id);
      this.#child ??= this.#start();
    }
    this.#child?.send(request);
  }

  /** Resolves once every job has stored what it had and closed its programs. */
  async close(): Promise<void> {
    if (!this.#child) return;
    if (this.#child.connected) this.#child.disconnect();
    await once(this.#child, 'exit');
  }

  #start(): ChildProcess {
    const { store, codeCache } = this.#options;
    const child = fork(entryPoint('studio/backend/serve'), store ? [store] : [], {
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', NODE_COMPILE_CACHE: codeCache },
      execArgv: [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    let output = '';
    child.stderr?.pipe(process.stderr, { end: false });
    child.stderr
      ?.setEncoding('utf8')
      .on('data', (text: string) => (output = (output + text).slice(-KEPT_OUTPUT)));
    // A send to a process that has just died fails here; its exit answers for it.
    child.on('error', (error) => (output += error.message));
    child.on('message', (message: BackendMessage) => {
      if (message.type === 'end') this.#unanswered.delete(message.id);
      this.#hear(message);
    });
    child.once('exit', (code, signal) => {
      this.#child = undefined;
      const error = {
        message: `A background process of Rummage stopped unexpectedly (${signal ?? `status ${String(code)}`}).`,
        remedy: 'Finished results are safe. Try again.',
        output,
      };
      for (const id of this.#unanswered) this.#hear({ type: 'end', id, result: { error } });
      this.#unanswered.clear();
    });
    return child;
  }
}
