import { EventEmitter } from 'node:events';
import type { ProtocolMapping } from 'devtools-protocol/types/protocol-mapping.js';
import type { Address, HookCommands, HookEvents, Message } from './messages.ts';

type Commands = ProtocolMapping.Commands & HookCommands;
type Events = ProtocolMapping.Events & HookEvents;

export const MAIN: Address = { contents: 0 };

export function keyOf({ contents, frame = '' }: Address): string {
  return `${contents} ${frame}`;
}

/** The DevTools protocol to all of a program's processes. Commands never reject: a page may go at any moment. */
export class Link {
  /** Rises with every reply. */
  answered = 0;
  readonly #events = new EventEmitter();
  readonly #pending = new Map<number, { to: Address; resolve: (result: unknown) => void }>();
  /** The pages whose renderer has crashed, and that have not been loaded again. */
  readonly #lost = new Set<number>();
  #deliver: ((command: Message) => void) | undefined;
  #serial = 0;
  /** The events that came before anyone was listening. */
  #backlog: Message[] | undefined = [];

  constructor() {
    // Chromium answers no command for a page or a frame that has gone.
    for (const event of ['Rummage.lost', 'Rummage.closed'] as const) {
      this.on(event, (_, gone) => this.#giveUp(({ contents }) => contents === gone.contents));
    }
    this.on('Rummage.lost', (_, { contents }) => this.#lost.add(contents));
    this.on('Runtime.executionContextCreated', (_, { contents }) => this.#lost.delete(contents));
    this.on('Target.detachedFromTarget', ({ sessionId }) => this.#giveUp(({ frame }) => frame === sessionId));
  }

  get isConnected(): boolean {
    return this.#deliver !== undefined;
  }

  /** Who has not answered yet. */
  get awaited(): Address[] {
    return [...this.#pending.values()].map(({ to }) => to);
  }

  connect(deliver: (command: Message) => void): void {
    this.#deliver = deliver;
  }

  disconnect(): void {
    this.#deliver = undefined;
    this.#giveUp(() => true);
  }

  send<M extends keyof Commands>(
    to: Address,
    method: M,
    ...[params]: Commands[M]['paramsType']
  ): Promise<Commands[M]['returnType'] | undefined> {
    return this.sendAny(to, method, params) as Promise<Commands[M]['returnType'] | undefined>;
  }

  sendAny(to: Address, method: string, params?: object): Promise<unknown> {
    const deliver = this.#deliver;
    if (!deliver || this.#lost.has(to.contents)) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      this.#pending.set(++this.#serial, { to, resolve });
      deliver({ ...to, id: this.#serial, method, params });
    });
  }

  on<E extends keyof Events>(event: E, listener: (params: Events[E][0], from: Address) => void): void {
    this.#events.on(event, listener);
  }

  /** To be called once every listener is in place. */
  releaseEvents(): void {
    const backlog = this.#backlog ?? [];
    this.#backlog = undefined;
    for (const event of backlog) this.receive(event);
  }

  receive(message: Message): void {
    const { id, method = '', params, result, contents, frame } = message;
    if (id === undefined) {
      if (this.#backlog) this.#backlog.push(message);
      else this.#events.emit(method, params, { contents, frame });
      return;
    }
    this.answered++;
    this.#pending.get(id)?.resolve(result);
    this.#pending.delete(id);
  }

  #giveUp(isLost: (to: Address) => boolean): void {
    for (const [id, { to, resolve }] of this.#pending) {
      if (!isLost(to)) continue;
      this.#pending.delete(id);
      resolve(undefined);
    }
  }
}
