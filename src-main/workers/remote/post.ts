import { setTimeout as delay } from 'node:timers/promises';
import { Queue, Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import type { z } from 'zod';
import { connect, queueProblem } from './connect.ts';
import { SAME_VERSION } from './messages.ts';
import type { QueueAddress } from './queue-address.ts';

const PREFIX = 'rummage';
/** The longest wait for Redis. A command that it misses is sent when it is back. */
const PATIENCE_MS = 1000;
const READ_AT_ONCE = 16;

export type Notify = (text: string) => void;

const ignore = () => undefined;
const briefly = (work: Promise<unknown>) =>
  Promise.race([work, delay(PATIENCE_MS, undefined, { ref: false })]);

/**
 * Carries messages through Redis: calls to whoever listens, and letters to one party's BullMQ queue.
 * Any of them may be lost or come twice. The parties make up for that, so Redis needs to keep nothing.
 */
export class Post {
  readonly #address: QueueAddress;
  readonly #redis: Redis;
  readonly #subscriber: Redis;
  readonly #notify: Notify;
  readonly #queues = new Map<string, Queue>();
  readonly #readers = new Map<string, Worker>();
  readonly #warnings = new Set<string>();
  #state: 'up' | 'down' | 'closed' = 'up';

  private constructor(address: QueueAddress, redis: Redis, notify: Notify) {
    this.#address = address;
    this.#redis = redis;
    this.#subscriber = redis.duplicate().on('error', ignore);
    this.#notify = notify;
    redis.on('close', () => this.#change('down', 'does not answer. Nothing is lost while it is away.'));
    redis.on('ready', () => this.#change('up', 'is back.'));
  }

  static async open(address: QueueAddress, notify: Notify): Promise<Post> {
    return new Post(address, await connect(address), notify);
  }

  call(topic: string, message: object): void {
    if (this.#state === 'up')
      this.#redis.publish(this.#channel(topic), JSON.stringify(message)).catch(this.#failed);
  }

  async listen<Message>(topic: string, schema: z.ZodType<Message>, hear: (message: Message) => void) {
    this.#subscriber.on('message', (channel: string, text: string) => {
      if (channel === this.#channel(topic)) this.#deliver(() => schema.parse(JSON.parse(text)), hear);
    });
    await briefly(this.#subscriber.subscribe(this.#channel(topic))).catch((error: unknown) => {
      throw queueProblem(this.#address, error);
    });
  }

  send(party: string, letter: object): void {
    if (this.#state === 'up') this.#queueOf(party).add('letter', letter).catch(this.#failed);
  }

  receive<Letter>(party: string, schema: z.ZodType<Letter>, hear: (letter: Letter) => void): void {
    const reader = new Worker(
      party,
      ({ data }) => {
        this.#deliver(() => schema.parse(data), hear);
        return Promise.resolve();
      },
      {
        connection: this.#redis,
        prefix: PREFIX,
        concurrency: READ_AT_ONCE,
        runRetryDelay: PATIENCE_MS,
        drainDelay: 1,
        skipVersionCheck: true,
      },
    );
    this.#readers.set(party, reader.on('error', ignore));
  }

  /** Stops reading a party's letters, and deletes its queue. */
  async forget(party: string): Promise<void> {
    const [reader, queue] = [this.#readers.get(party), this.#queueOf(party)];
    this.#readers.delete(party);
    this.#queues.delete(party);
    const tidy = async () => {
      await reader?.close(true);
      if (this.#state === 'up') await queue.obliterate({ force: true });
    };
    await briefly(tidy().catch(ignore));
    queue.close().catch(ignore);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#readers.keys()].map((party) => this.forget(party)));
    this.#state = 'closed';
    this.#redis.disconnect();
    this.#subscriber.disconnect();
  }

  /** Redis keeps its databases' keys apart, but not their channels. */
  #channel(topic: string): string {
    return `${PREFIX}:${this.#address.db}:${topic}`;
  }

  #queueOf(party: string): Queue {
    const queue =
      this.#queues.get(party) ??
      new Queue(party, {
        connection: this.#redis,
        prefix: PREFIX,
        skipVersionCheck: true,
        streams: { events: { maxLen: 0 } },
        defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
      }).on('error', ignore);
    this.#queues.set(party, queue);
    return queue;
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

  /** A lost connection mends itself, but a server that refuses commands, being full or strict, needs the tester. */
  readonly #failed = (error: unknown) => {
    if ((error as Error).name === 'ReplyError') this.#warnOnce(queueProblem(this.#address, error).message);
  };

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
