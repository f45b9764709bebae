import { EventEmitter } from 'node:events';
import { outcomeOf } from '../serialized-error.ts';
import type { CallContext, CallName } from './call-types.ts';
import type { Runner } from './gateway.ts';
import type { EngineMessage, Request } from './messages.ts';

/** The gateway has checked each input against the contract, and `Handlers` each handler's type. */
type CheckedHandler<LoadedProject> = (subject: LoadedProject, input: never, context: never) => unknown;
export type HandlerTable<LoadedProject> = Partial<Record<CallName, CheckedHandler<LoadedProject>>>;

interface RunningCall {
  stopper: AbortController;
  controls: EventEmitter;
}

/** Answers requests with a table of handlers, in whichever process it lives. */
export class CallServer<LoadedProject> implements Runner {
  readonly #running = new Map<string, RunningCall>();
  readonly #unfinished = new Set<Promise<void>>();
  readonly #handlers: HandlerTable<LoadedProject>;
  readonly #subject: () => LoadedProject;
  #reply: (message: EngineMessage) => void = () => undefined;

  constructor(handlers: HandlerTable<LoadedProject>, subject: () => LoadedProject) {
    this.#handlers = handlers;
    this.#subject = subject;
  }

  listen(hear: (message: EngineMessage) => void): void {
    this.#reply = hear;
  }

  send(request: Request): void {
    const running = this.#running.get(request.id);
    if (request.type === 'call') {
      const work = this.#run(request.id, request.name, request.input).then(
        () => void this.#unfinished.delete(work),
      );
      this.#unfinished.add(work);
    } else if (request.type === 'stop') running?.stopper.abort();
    else running?.controls.emit('control', request.control);
  }

  /** Stops every call, and resolves once they have ended. */
  async close(): Promise<void> {
    for (const { stopper } of this.#running.values()) stopper.abort();
    await Promise.all(this.#unfinished);
  }

  async #run(id: string, name: CallName, input: unknown): Promise<void> {
    const call = { stopper: new AbortController(), controls: new EventEmitter() };
    const context: CallContext<unknown, unknown> = {
      signal: call.stopper.signal,
      report: (update) => {
        this.#reply({ type: 'update', id, update });
      },
      wrote: (topics) => {
        this.#reply({ type: 'wrote', topics });
      },
      onControl: (listener) => call.controls.on('control', listener),
    };
    this.#running.set(id, call);
    const outcome = await outcomeOf(() =>
      this.#handlers[name]?.(this.#subject(), input as never, context as never),
    );
    this.#running.delete(id);
    this.#reply({ type: 'end', id, outcome });
  }
}
