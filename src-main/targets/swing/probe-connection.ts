import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import type { ProbeReply } from './probe-reply.ts';

/** The line to the probe in one JVM: a line of words out, a line of JSON back. */
export class ProbeConnection {
  readonly #replies: Readable;
  readonly #requests: Writable;
  #waiting: ((reply: ProbeReply | undefined) => void) | undefined;
  #isOpen = true;

  constructor(replies: Readable, requests: Writable) {
    this.#replies = replies;
    this.#requests = requests;
    const close = () => {
      this.close();
    };
    requests.on('error', close);
    // A JVM that ends in the middle of a reply leaves half a line, which must not be read.
    replies.on('end', close);
    createInterface({ input: replies })
      .on('line', (line) => {
        if (this.#isOpen) this.#waiting?.(JSON.parse(line) as ProbeReply);
      })
      .on('error', close);
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  /** Resolves with nothing if the JVM ends or no reply comes within `limitMs`. */
  async request(words: (string | number)[], limitMs: number): Promise<ProbeReply | undefined> {
    if (!this.#isOpen) return undefined;
    const { promise, resolve } = Promise.withResolvers<ProbeReply | undefined>();
    this.#waiting = resolve;
    this.#requests.write(`${words.join(' ')}\n`);
    const timer = setTimeout(resolve, limitMs, undefined);
    const reply = await promise;
    clearTimeout(timer);
    return reply;
  }

  close(): void {
    this.#isOpen = false;
    this.#waiting?.(undefined);
    this.#requests.destroy();
    this.#replies.destroy();
  }
}
