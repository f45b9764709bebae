import { UserError } from './user-error.ts';

/** One test cost a worker at every try, or kept the program from starting again. Other tests may still run. */
export class WorkerLostError extends UserError {}
