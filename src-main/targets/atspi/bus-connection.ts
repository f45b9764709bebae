import { createConnection, messageType } from 'dbus-native';
import type { DBusConnection, Message } from 'dbus-native';

/** An object on the bus: its owner's name and its path. */
export type Reference = [owner: string, path: string];

export interface Reply {
  signature: string;
  body: unknown[];
}

export interface BusListener {
  onSignal(signal: Message): void;
  /** Nothing means that there is no such method. */
  onCall(call: Message): Reply | undefined;
}

export const BUS_ITSELF: Reference = ['org.freedesktop.DBus', '/org/freedesktop/DBus'];

/** A D-Bus connection whose calls are pipelined and never reject: the program may end at any moment. */
export class BusConnection {
  readonly #connection: DBusConnection;
  readonly #pending = new Map<number, (body: unknown[] | undefined) => void>();
  #serial = 0;
  #isOpen = true;
  /** Rises with every message, so that a wait can tell whether anything has happened. */
  received = 0;
  /** Rises with every answer to a call. */
  answered = 0;

  constructor(socket: string, listener: BusListener) {
    this.#connection = createConnection({ socket, authMethods: ['EXTERNAL'], plainValues: true });
    this.#connection.on('message', (message) => this.#receive(message, listener));
    this.#connection.on('error', () => this.close());
    this.#connection.on('close', () => this.close());
  }

  get isWaiting(): boolean {
    return this.#pending.size > 0;
  }

  /** The first value of the reply; undefined if the call failed. `method` includes its interface. */
  async call<T>(
    [destination, path]: Reference,
    method: string,
    signature = '',
    ...body: unknown[]
  ): Promise<T | undefined> {
    return (await this.callForAll([destination, path], method, signature, body))?.[0] as T | undefined;
  }

  callForAll(
    [destination, path]: Reference,
    method: string,
    signature: string,
    body: unknown[],
  ): Promise<unknown[] | undefined> {
    if (!this.#isOpen) return Promise.resolve(undefined);
    const dot = method.lastIndexOf('.');
    const call = { destination, path, interface: method.slice(0, dot), member: method.slice(dot + 1) };
    return new Promise((resolve) => {
      this.#pending.set(
        this.#send({ type: messageType.methodCall, ...call, ...(signature && { signature, body }) }),
        resolve,
      );
    });
  }

  close(): void {
    this.#isOpen = false;
    this.#connection.stream.destroy();
    for (const resolve of this.#pending.values()) resolve(undefined);
    this.#pending.clear();
  }

  #send(message: Message): number {
    this.#connection.message({ ...message, serial: ++this.#serial });
    return this.#serial;
  }

  #receive(message: Message, listener: BusListener): void {
    this.received++;
    const { type, serial, sender, replySerial = 0 } = message;
    if (type === messageType.signal) {
      listener.onSignal(message);
    } else if (type === messageType.methodCall) {
      const reply = listener.onCall(message);
      const refusal = { type: messageType.error, errorName: 'org.freedesktop.DBus.Error.UnknownMethod' };
      if (!this.#isOpen) return;
      this.#send({
        destination: sender,
        replySerial: serial,
        ...(reply ? { type: messageType.methodReturn, ...reply } : refusal),
      });
    } else {
      this.answered++;
      this.#pending.get(replySerial)?.(type === messageType.error ? undefined : (message.body ?? []));
      this.#pending.delete(replySerial);
    }
  }
}
