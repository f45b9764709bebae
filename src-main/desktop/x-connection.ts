import { createClient } from 'x11';
import type { Client } from 'x11';

/** A connection to an X display, for what robotjs cannot ask of it. It sends no input. */
export class XConnection {
  readonly client: Client;
  readonly root: number;
  readonly #waiting = new Set<(reply: undefined) => void>();
  #isClosed = false;

  private constructor(client: Client, root: number) {
    this.client = client;
    this.root = root;
    client.on('end', () => this.#giveUp());
  }

  /** The cookie comes from the file that `XAUTHORITY` names. */
  static open(display: string): Promise<XConnection> {
    return new Promise((resolve, reject) => {
      const client = createClient({ display, shm: false }, (error, opened) => {
        if (error) reject(error);
        else resolve(new XConnection(client, opened.screen[0].root));
      });
      // The display's owner reports its loss.
      client.on('error', () => undefined);
    });
  }

  /** Undefined when the server refuses, as it does for a window that has just been destroyed. */
  ask<T>(
    send: (client: Client, reply: (error: unknown, value: T) => boolean) => void,
  ): Promise<T | undefined> {
    if (this.#isClosed) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      this.#waiting.add(resolve);
      send(this.client, (error, value) => {
        this.#waiting.delete(resolve);
        resolve(error ? undefined : value);
        return true;
      });
    });
  }

  /** Resolves once the server has carried out every earlier request. */
  async sync(): Promise<void> {
    await this.ask((client, reply) => client.GetInputFocus(reply));
  }

  close(): void {
    this.#giveUp();
    this.client.terminate();
  }

  #giveUp(): void {
    this.#isClosed = true;
    for (const resolve of this.#waiting) resolve(undefined);
  }
}
