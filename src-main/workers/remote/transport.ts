import { setTimeout as delay } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import type { z } from 'zod';
import { connect, queueError } from './connect.ts';
import { SAME_VERSION } from './messages.ts';
import type { QueueAddress } from './queue-address.ts';

export const PREFIX = 'rummage';
/** The longest wait for a Redis that seems to be up. */
const PATIENCE_MS = 5000;

export type Notify = (text: string) => void;

export const ignore = () => undefined;

/** The connection to Redis, and the messages that go to whoever listens. Any of those may be lost. */
export class RedisTransport {
  readonly redis: Redis;
  readonly #address: QueueAddress;
  readonly #subscriber: Redis;
  readonly #notify: Notify;
  readonly #warnings = new Set<string>();
  #state: 'up' | 'down' | 'closed' = 'up';

  private constructor(address: QueueAddress, redis: Redis, notify: Notify) {
    this.#address = address;
    this.redis = redis;
    this.#subscriber = redis.duplicate().on('error', ignore);
    this.#notify = notify;
    redis.on('close', () => this.#change('down', 'does not answer. Nothing is lost while it is away.'));
    redis.on('ready', () => this.#change('up', 'is back.'));
  }

  static async open(address: QueueAddress, notify: Notify): Promise<RedisTransport> {
    return new RedisTransport(address, await connect(address), notify);
  }

  get isUp(): boolean {
    return this.#state === 'up';
  }

  /** For BullMQ's queues and workers. */
  get options() {
    return { connection: this.redis, prefix: PREFIX, skipVersionCheck: true };
  }

  publish(topic: string, message: object): void {
    if (this.isUp) this.redis.publish(this.#channel(topic), JSON.stringify(message)).catch(this.report);
  }

  async subscribe<Message>(topic: string, schema: z.ZodType<Message>, hear: (message: Message) => void) {
    this.#subscriber.on('message', (channel: string, text: string) => {
      if (channel === this.#channel(topic)) this.#deliver(() => schema.parse(JSON.parse(text)), hear);
    });
    await this.whileUp(this.#subscriber.subscribe(this.#channel(topic))).catch((error: unknown) => {
      throw queueError(this.#address, error);
    });
  }

  /** Waits for work that needs Redis, unless Redis is away. A command that it misses is sent when it is back. */
  async whileUp(work: Promise<unknown>): Promise<void> {
    await Promise.race([work, this.isUp ? delay(PATIENCE_MS, undefined, { ref: false }) : undefined]);
  }

  /** A lost connection mends itself, but a server that refuses commands, being full or strict, needs the tester. */
  readonly report = (error: unknown) => {
    if ((error as Error).name === 'ReplyError') this.#warnOnce(queueError(this.#address, error).message);
  };

  close(): void {
    this.#state = 'closed';
    this.redis.disconnect();
    this.#subscriber.disconnect();
  }

  /** Redis keeps its databases' keys apart, but not their channels. */
  #channel(topic: string): string {
    return `${PREFIX}:${this.#address.db}:${topic}`;
  }

  #deliver<Message>(parse: () => Message, hear: (message: Message) => void): void {
    let message: Message;
    try {
      message = parse();
    } catch {
      this.#warnOnce('A malformed message on the queue was ignored. ' + SAME_VERSION);
      return;
    }
    hear(message);
  }

  #warnOnce(text: string): void {
    if (!this.#warnings.has(text)) this.#notify(text);
    this.#warnings.add(text);
  }

  #change(state: 'up' | 'down', words: string): void {
    if (this.#state === 'closed' || this.#state === state) return;
    this.#state = state;
    this.#notify(`The queue at ${this.#address.shown} ${words}`);
  }
}
