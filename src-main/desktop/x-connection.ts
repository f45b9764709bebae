import { createClient } from 'x11';
import type { Client } from 'x11';

const PROPERTY_WORDS = 1024;

/** A connection to an X display, for what robotjs cannot ask of it. It sends no input. */
export class XConnection {
  readonly client: Client;
  readonly root: number;
  readonly #waiting = new Set<(reply: undefined) => void>();
  #isClosed = false;

  private constructor(client: Client, root: number) {
    this.client = client;
    this.root = root;
    // The package shares one cache of atoms between all displays, though each numbers its own.
    client.atoms = {};
    client.on('end', () => this.#giveUp());
  }

  /** The cookie comes from the file that `XAUTHORITY` names. */
  static open(display: string): Promise<XConnection> {
    return new Promise((resolve, reject) => {
      // Requests that are made together go in one write, since each write wakes the server.
      const client = createClient(
        { display, shm: false, bufferRequests: { flushOnReply: false } },
        (error, opened) => {
          if (error) reject(error);
          else resolve(new XConnection(client, opened.screen[0].root));
        },
      );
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

  async atom(name: string): Promise<number> {
    return (await this.ask<number>((client, reply) => client.InternAtom(false, name, reply))) ?? 0;
  }

  /** Empty when the window has no such property. */
  async property(window: number, name: string): Promise<Buffer> {
    const atom = await this.atom(name);
    const found = await this.ask<{ data: Buffer }>((client, reply) =>
      client.GetProperty(0, window, atom, 0, 0, PROPERTY_WORDS, reply),
    );
    return found?.data ?? Buffer.alloc(0);
  }

  async numbers(window: number, property: string): Promise<number[]> {
    const data = await this.property(window, property);
    return Array.from({ length: data.length >> 2 }, (_, index) => data.readUInt32LE(index * 4));
  }

  async setRootText(name: string, text: string): Promise<void> {
    this.client.ChangeProperty(0, this.root, await this.atom(name), await this.atom('STRING'), 8, text);
    await this.sync();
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
