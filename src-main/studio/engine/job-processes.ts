import type { Runner } from '../ipc/gateway.ts';
import type { EngineMessage, Request } from '../ipc/messages.ts';
import { EngineProcess, type EngineOptions } from './engine-process.ts';

/** Gives each call a process of its own, so that no job can hold up the window's queries or another job. */
export class JobProcesses implements Runner {
  readonly #options: EngineOptions;
  readonly #running = new Map<string, EngineProcess>();
  #hear: (message: EngineMessage) => void = () => undefined;

  constructor(options: EngineOptions) {
    this.#options = options;
  }

  listen(hear: (message: EngineMessage) => void): void {
    this.#hear = hear;
  }

  send(request: Request): void {
    if (request.type === 'call') this.#start(request.id);
    this.#running.get(request.id)?.send(request);
  }

  async close(): Promise<void> {
    await Promise.all(this.#running.values().map((child) => child.close()));
  }

  #start(id: string): void {
    const child = new EngineProcess(this.#options);
    this.#running.set(id, child);
    child.listen((message) => {
      this.#hear(message);
      if (message.type === 'end') void child.close().then(() => this.#running.delete(id));
    });
  }
}
