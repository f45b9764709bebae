import { writeErrorReports } from '../library/write-reports.ts';
import { UserError } from '../model/user-error.ts';
import type { Action } from './outcome.ts';

/** A command that cannot run still writes its reports, red, so that CI never shows an earlier run's as this one's. */
export function reportingErrors<Options extends { out: string }>(action: Action<Options>): Action<Options> {
  return async (invocation) => {
    const { operands, command, options } = invocation;
    try {
      return await action(invocation);
    } catch (error) {
      const words = [...operands, ...command];
      try {
        if (error instanceof UserError && words.length > 0) writeErrorReports(options.out, words, error);
      } catch {
        // The folder may be the very cause, and the first error says so.
      }
      throw error;
    }
  };
}
