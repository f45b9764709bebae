import { UserError } from '../model/user-error.ts';

/** An error as plain data, since an `Error` loses its fields between processes. */
export interface SerializedError {
  message: string;
  remedy: string;
  output?: string;
}

export function serializeError(error: unknown): SerializedError {
  if (error instanceof UserError)
    return { message: error.message, remedy: error.remedy, output: error.output };
  // The page only shows it. In the log, a run of Rummage on its own studio finds it too.
  console.error(error);
  return {
    message: error instanceof Error ? error.message : String(error),
    remedy:
      'This is a fault in Rummage itself. Finished results are safe. Try again, and report it if it stays.',
    output: error instanceof Error ? error.stack : undefined,
  };
}

export type CallResult<Value = unknown> = { value: Value } | { error: SerializedError };

export async function resultOf<Value>(work: () => Value | Promise<Value>): Promise<CallResult<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    return { error: serializeError(error) };
  }
}
