import { type Clock, PausableClock } from '../../engine/clock.ts';
import { UserError } from '../../model/user-error.ts';
import type { JobEvent } from '../views/job.ts';

/** The job's end of the line to whoever started it. */
export class JobControl {
  readonly clock: PausableClock;
  readonly emit: (event: JobEvent) => void;
  /** Whether anyone looks at the workers' screens. */
  watched = false;
  readonly #stop = new AbortController();

  constructor(clock: Clock, emit: (event: JobEvent) => void) {
    this.clock = new PausableClock(clock);
    this.emit = emit;
  }

  get signal(): AbortSignal {
    return this.#stop.signal;
  }

  stop(): void {
    this.#stop.abort(new UserError('Stopped before the end.', 'Start it again when you are ready.'));
    this.clock.resume();
  }
}
