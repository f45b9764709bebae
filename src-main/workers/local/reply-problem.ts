import { UserError } from '../../model/user-error.ts';
import type { Reply } from './worker-protocol.ts';

export function problemIn(reply: Exclude<Reply, { kind: 'result' }>): UserError {
  if (reply.kind === 'problem') return new UserError(reply.cause, reply.remedy, reply.output);
  return new UserError(
    'The test could not be run to its end, through no fault of the program.',
    'Run `rummage doctor`, and check that the machine has memory and disk space to spare.',
    reply.cause,
  );
}
