import { ignore, PREFIX, type RedisTransport } from './transport.ts';

/** How long a killed run's keys stay. */
const EXPIRY_SECONDS = 300;
/** The keys that BullMQ keeps for such a queue as ours, without those that it lets expire itself. */
const QUEUE_KEYS = ['meta', 'id', 'events', 'marker', 'wait', 'active', 'stalled'];
const RENEW = `
  local found = {}
  for index, key in ipairs(KEYS) do found[index] = redis.call('EXPIRE', key, ARGV[1]) end
  return found`;

/** The keys of one run's queue. Everyone who writes them renews their expiry, since BullMQ sets none. */
export class RunKeys {
  readonly #transport: RedisTransport;
  readonly #prefix: string;

  constructor(transport: RedisTransport, run: string) {
    this.#transport = transport;
    this.#prefix = `${PREFIX}:${run}:`;
  }

  /** Renews the queue's keys and those of some jobs. Resolves with the jobs that Redis does not have. */
  async renew(jobIds: string[] = []): Promise<string[]> {
    if (!this.#transport.isUp) return [];
    const keys = [...jobIds, ...QUEUE_KEYS].map((name) => this.#prefix + name);
    const found = await this.#transport.redis
      .eval(RENEW, keys.length, ...keys, EXPIRY_SECONDS)
      .catch(this.#transport.report);
    return jobIds.filter((_, index) => Array.isArray(found) && found[index] === 0);
  }

  /**
   * BullMQ writes some keys again whenever it is used. So everyone calls this after their own last use of
   * a queue whose run is over, and whoever is last leaves nothing behind.
   */
  async delete(): Promise<void> {
    const { redis } = this.#transport;
    const deleteAll = async () => {
      const batches: AsyncIterable<string[]> = redis.scanStream({ match: `${this.#prefix}*`, count: 10_000 });
      for await (const keys of batches) if (keys.length > 0) await redis.unlink(keys);
    };
    if (this.#transport.isUp) await this.#transport.whileUp(deleteAll().catch(ignore));
  }
}
