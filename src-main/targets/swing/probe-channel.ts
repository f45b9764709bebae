import { constants, existsSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { makePipes } from '../../desktop/make-pipes.ts';
import type { ProbeReply } from './probe-reply.ts';

/** Opened for both directions, so that neither end waits for the other or sees it leave. */
function openPipe(path: string, direction: 'readable' | 'writable'): Socket {
  const fd = openSync(path, constants.O_RDWR | constants.O_NONBLOCK);
  return new Socket({ fd, readable: false, writable: false, [direction]: true });
}

/** Two named pipes in a folder that only this worker and its program can see. Java 8 has no Unix sockets. */
export class ProbeChannel {
  readonly #folder: string;
  readonly #holdFile: string;
  readonly #requests: Socket;
  readonly #replies: Socket;
  readonly #connection = Promise.withResolvers<undefined>();
  #waiting: ((reply: ProbeReply | undefined) => void) | undefined;
  #connected = false;

  constructor(folder: string) {
    const [requests, replies] = [join(folder, 'requests'), join(folder, 'replies')];
    makePipes(requests, replies);
    this.#folder = folder;
    this.#holdFile = join(folder, 'hold');
    this.#requests = openPipe(requests, 'writable');
    this.#replies = openPipe(replies, 'readable');
    createInterface({ input: this.#replies }).on('line', (line) => {
      this.#receive(JSON.parse(line) as ProbeReply);
    });
  }

  get connected(): boolean {
    return this.#connected;
  }

  get connection(): Promise<undefined> {
    return this.#connection.promise;
  }

  /** The probe keeps the program's main method waiting for as long as this file exists. */
  hold(): void {
    writeFileSync(this.#holdFile, '');
  }

  release(): void {
    rmSync(this.#holdFile, { force: true });
  }

  /** A JVM that is shutting down cannot reply, so the probe leaves a file. One that is killed outright leaves none. */
  wasSignalled(): boolean | undefined {
    if (existsSync(join(this.#folder, 'signalled'))) return true;
    return existsSync(join(this.#folder, 'exited')) ? false : undefined;
  }

  /** Resolves with nothing if the program ends or no reply comes within `limitMs`. */
  async request(words: (string | number)[], limitMs: number): Promise<ProbeReply | undefined> {
    if (!this.#connected) return undefined;
    const { promise, resolve } = Promise.withResolvers<ProbeReply | undefined>();
    this.#waiting = resolve;
    this.#requests.write(`${words.join(' ')}\n`);
    const timer = setTimeout(resolve, limitMs, undefined);
    const reply = await promise;
    clearTimeout(timer);
    return reply;
  }

  close(): void {
    this.#connected = false;
    this.#waiting?.(undefined);
    this.#connection.resolve(undefined);
    this.#requests.destroy();
    this.#replies.destroy();
  }

  #receive(reply: ProbeReply): void {
    if (reply.hello) {
      this.#connected = true;
      this.#connection.resolve(undefined);
    }
    this.#waiting?.(reply);
    this.#waiting = undefined;
  }
}
