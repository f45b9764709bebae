import type { Command } from '../commands.ts';
import type { CallResult } from '../serialized-error.ts';
import type { CallName } from './call-types.ts';
import type { Topic } from './define-call.ts';

/** The only IPC channel. */
export const CHANNEL = 'rummage';

/** From the page, through the gateway, to whichever process runs the call. */
export type CallRequest =
  | { type: 'call'; id: string; name: CallName; input: unknown }
  | { type: 'control'; id: string; control: unknown }
  | { type: 'stop'; id: string };

export type CallReply =
  { type: 'update'; id: string; update: unknown } | { type: 'end'; id: string; result: CallResult };

export type BackendMessage = CallReply | { type: 'wrote'; topics: Topic[] };

export type PageMessage =
  CallReply | { type: 'stale'; names: CallName[] } | { type: 'command'; command: Command };

/** All that the preload script gives the page. */
export interface PageBridge {
  send: (request: CallRequest) => void;
  listen: (listener: (message: PageMessage) => void) => void;
}
