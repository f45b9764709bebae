import { once } from 'node:events';
import { Redis } from 'ioredis';
import { UserError } from '../../model/user-error.ts';
import type { QueueAddress } from './queue-address.ts';

const CONNECT_MS = 8000;
const RECONNECT_MS = 500;
/** A connection that only listens would otherwise never notice that its peer has gone. */
const KEEP_ALIVE_MS = 10_000;

function remedyFor(cause: string): string {
  if (/AUTH|WRONGPASS|NOPERM/.test(cause)) {
    return 'Check the user and the password. The password is read from the URL or from RUMMAGE_QUEUE_PASSWORD.';
  }
  if (cause.includes('cluster mode'))
    return 'Give a single Redis or Valkey server. Redis Cluster is not supported.';
  if (/certificate/i.test(cause)) {
    return 'Check the host’s name. For a private authority, set RUMMAGE_QUEUE_CA to its certificate’s file.';
  }
  return 'Check that Redis or Valkey is running there, and that the URL starts with rediss:// only if it uses TLS.';
}

/** A server's error may quote the command that it refused, password and all. */
export function queueError({ shown, password }: QueueAddress, error: unknown): UserError {
  const { name, message, code = '' } = error as NodeJS.ErrnoException;
  const words = name === 'AbortError' ? 'it does not answer' : message || code;
  const cause = password ? words.replaceAll(password, '…') : words;
  return new UserError(`The queue at ${shown} cannot be used: ${cause}`, remedyFor(cause));
}

/** Throws a `UserError` if the first try fails. After that the connection mends itself for as long as it takes. */
export async function connect(address: QueueAddress): Promise<Redis> {
  const { shown, ...server } = address;
  const redis = new Redis({
    ...server,
    keepAlive: KEEP_ALIVE_MS,
    maxRetriesPerRequest: null,
    retryStrategy: () => RECONNECT_MS,
  });
  redis.on('error', () => undefined);
  try {
    await once(redis, 'ready', { signal: AbortSignal.timeout(CONNECT_MS) });
    // A user who may not ask is let through.
    const cluster = await redis.info('cluster').catch(() => '');
    if (cluster.includes('cluster_enabled:1')) throw new Error('it runs in cluster mode.');
    return redis;
  } catch (error) {
    redis.disconnect();
    throw queueError(address, error);
  }
}
