import type { Runner } from '../ipc/gateway.ts';
import type { BackendMessage, CallRequest } from '../ipc/messages.ts';
import { BackendProcess, type BackendOptions } from './backend-process.ts';

/** Gives each call a process of its own, so that no job can hold up the window's queries or another job. */
export class JobProcesses implements Runner {
  readonly #options: BackendOptions;
  readonly #running = new Map<string, BackendProcess>();
  #hear: (message: BackendMessage) => void = () => undefined;

  constructor(options: BackendOptions) {
    this.#options = options;
  }

  listen(hear: (message: BackendMessage) => void): void {
    this.#hear = hear;
  }

  send(request: CallRequest): void {
    if (request.type === 'call') this.#start(request.id);
    this.#running.get(request.id)?.send(request);
  }

  async close(): Promise<void> {
    await Promise.all(this.#running.values().map((child) => child.close()));
  }

  #start(id: string): void {
    const child = new BackendProcess(this.#options);
    this.#running.set(id, child);
    child.listen((message) => {
      this.#hear(message);
      if (message.type === 'end') void child.close().then(() => this.#running.delete(id));
    });
  }
}
