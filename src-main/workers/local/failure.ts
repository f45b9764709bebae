import { UserError } from '../../model/user-error.ts';
import type { Failure } from './worker-protocol.ts';

export function errorOf(failure: Failure, Kind = UserError): UserError {
  if (failure.kind === 'user-error') return new Kind(failure.cause, failure.remedy, failure.output);
  return new Kind(
    'The test could not be run to its end, because its worker was lost.',
    'Run `rummage doctor`, and check that the machine has memory and disk space to spare.',
    failure.cause,
  );
}
