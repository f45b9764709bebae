import { readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import type { ConnectionOptions } from 'node:tls';
import { UserError } from '../../model/user-error.ts';

const DEFAULT_PORT = 6379;

export interface QueueAddress {
  /** Without the user and the password, so that it can be shown. */
  shown: string;
  host: string;
  port: number;
  db: number;
  username: string | undefined;
  password: string | undefined;
  tls: ConnectionOptions | undefined;
}

/** What was typed may hold a password, so it is not repeated. */
function malformed(): UserError {
  return new UserError(
    'The queue’s address is not a Redis URL.',
    'Write it as redis://HOST:PORT/DATABASE, or rediss://… for TLS. Give a password in RUMMAGE_QUEUE_PASSWORD.',
  );
}

function decoded(text: string): string | undefined {
  try {
    return decodeURIComponent(text) || undefined;
  } catch {
    throw malformed();
  }
}

function authorities(file: string | undefined): Buffer | undefined {
  try {
    return file ? readFileSync(file) : undefined;
  } catch (error) {
    throw new UserError(
      `The certificate that RUMMAGE_QUEUE_CA names cannot be read: ${(error as Error).message}`,
      'Check the path.',
    );
  }
}

export function queueAddress(text: string, environment = process.env): QueueAddress {
  const url = URL.parse(text.trim());
  if (!url?.hostname || !/^rediss?:$/.test(url.protocol)) throw malformed();
  if (!/^\/?\d*$/.test(url.pathname) || url.search || url.hash) throw malformed();
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const secure = url.protocol === 'rediss:';
  return {
    shown: `${url.protocol}//${url.host}${url.pathname}`,
    host,
    port: Number(url.port || DEFAULT_PORT),
    db: Number(url.pathname.slice(1)),
    username: decoded(url.username),
    password: decoded(url.password) ?? environment.RUMMAGE_QUEUE_PASSWORD,
    tls: secure
      ? { ca: authorities(environment.RUMMAGE_QUEUE_CA), servername: isIP(host) ? undefined : host }
      : undefined,
  };
}
