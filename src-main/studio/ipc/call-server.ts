import { EventEmitter } from 'node:events';
import { resultOf } from '../serialized-error.ts';
import type { CallContext, CallName } from './call-types.ts';
import type { Runner } from './gateway.ts';
import type { BackendMessage, CallRequest } from './messages.ts';

/** The gateway has checked each input against the contract, and `CallHandlers` each handler's type. */
type CheckedHandler<Service> = (service: Service, input: never, context: never) => unknown;
export type HandlerTable<Service> = Partial<Record<CallName, CheckedHandler<Service>>>;

interface RunningCall {
  stopper: AbortController;
  controls: EventEmitter;
}

/** Answers requests with a table of handlers, in whichever process it lives. */
export class CallServer<Service> implements Runner {
  readonly #running = new Map<string, RunningCall>();
  readonly #unfinished = new Set<Promise<void>>();
  readonly #handlers: HandlerTable<Service>;
  readonly #service: () => Service;
  #reply: (message: BackendMessage) => void = () => undefined;

  constructor(handlers: HandlerTable<Service>, service: () => Service) {
    this.#handlers = handlers;
    this.#service = service;
  }

  listen(hear: (message: BackendMessage) => void): void {
    this.#reply = hear;
  }

  send(request: CallRequest): void {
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
    const result = await resultOf(() =>
      this.#handlers[name]?.(this.#service(), input as never, context as never),
    );
    this.#running.delete(id);
    this.#reply({ type: 'end', id, result });
  }
}
