import type { Command } from '../commands.ts';
import type { Outcome } from '../serialized-error.ts';
import type { CallName } from './call-types.ts';
import type { Topic } from './define-call.ts';

/** The only IPC channel. */
export const CHANNEL = 'rummage';

/** From the page, through the gateway, to whichever process runs the call. */
export type Request =
  | { type: 'call'; id: string; name: CallName; input: unknown }
  | { type: 'control'; id: string; control: unknown }
  | { type: 'stop'; id: string };

export type Reply =
  { type: 'update'; id: string; update: unknown } | { type: 'end'; id: string; outcome: Outcome };

export type EngineMessage = Reply | { type: 'wrote'; topics: Topic[] };

export type PageMessage =
  Reply | { type: 'stale'; names: CallName[] } | { type: 'command'; command: Command };

/** All that the preload script gives the page. */
export interface Bridge {
  send: (request: Request) => void;
  listen: (listener: (message: PageMessage) => void) => void;
}
