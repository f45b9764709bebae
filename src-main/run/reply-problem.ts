import { Problem } from '../model/problem.ts';
import type { Reply } from './worker-protocol.ts';

export function problemIn(reply: Exclude<Reply, { kind: 'result' }>): Problem {
  if (reply.kind === 'problem') return new Problem(reply.cause, reply.remedy, reply.output);
  return new Problem(
    'The test could not be run to its end, through no fault of the program.',
    'Run `rummage doctor`, and check that the machine has memory and disk space to spare.',
    reply.cause,
  );
}
