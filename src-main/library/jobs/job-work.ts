import type { Store } from '../../../db/store.ts';
import type { Clock } from '../../engine/clock.ts';
import type { openWorkers } from '../../workers/open-workers.ts';
import type { Jobs } from '../views/job.ts';
import type { JobControl } from './job-control.ts';

/** What a job works with. */
export interface JobTools {
  store: Store;
  control: JobControl;
  /** It goes on during a pause. */
  clock: Clock;
  openWorkers: typeof openWorkers;
}

export type JobWork<Kind extends keyof Jobs> = (
  input: Jobs[Kind]['input'],
  tools: JobTools,
) => Promise<Jobs[Kind]['output']>;
