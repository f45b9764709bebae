import { UserError } from './user-error.ts';

/** One test cost a worker at every try, or kept the program from starting again. Other tests may still run. */
export class WorkerLostError extends UserError {
  /** The index of the planned step that was under way, if that is known. */
  step?: number | undefined;
}
