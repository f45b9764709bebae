import { UserError } from '../model/user-error.ts';
import { Pause } from './pause.ts';
import type { JobEvent } from '../library/views/job.ts';

/** The job's end of the line to whoever started it. */
export class JobControl {
  readonly pause = new Pause();
  readonly emit: (event: JobEvent) => void;
  /** Whether anyone looks at the workers' screens. */
  watched = false;
  readonly #stop = new AbortController();

  constructor(emit: (event: JobEvent) => void) {
    this.emit = emit;
  }

  get signal(): AbortSignal {
    return this.#stop.signal;
  }

  stop(): void {
    this.#stop.abort(new UserError('Stopped before the end.', 'Start it again when you are ready.'));
    this.pause.resume();
  }
}
