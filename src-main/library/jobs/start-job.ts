import type { Store } from '../../../db/store.ts';
import { systemClock } from '../../engine/clock.ts';
import type { JobHandle, JobEvent, Jobs } from '../views/job.ts';
import { JobControl } from './job-control.ts';
import type { JobWork } from './job-work.ts';

/** Loaded on demand, so that a process which only reads the store starts without the engine. */
const WORK: { [Kind in keyof Jobs]: () => Promise<JobWork<Kind>> } = {
  trial: async () => (await import('./trial-job.ts')).trialJob,
  explore: async () => (await import('./explore-jobs.ts')).exploreJob,
  model: async () => (await import('./explore-jobs.ts')).modelJob,
  test: async () => (await import('./test-jobs.ts')).testJob,
  resume: async () => (await import('./test-jobs.ts')).resumeJob,
  baseline: async () => (await import('./baseline-jobs.ts')).baselineJob,
  compare: async () => (await import('./baseline-jobs.ts')).compareJob,
  attempt: async () => (await import('./attempt-job.ts')).attemptJob,
};

export function startJob<Kind extends keyof Jobs>(
  store: Store,
  kind: Kind,
  input: Jobs[Kind]['input'],
  onEvent: (event: JobEvent) => void,
): JobHandle<Jobs[Kind]['output']> {
  const control = new JobControl(systemClock, onEvent);
  const loading = Promise.all([WORK[kind](), import('../../workers/open-workers.ts')]);
  return {
    done: loading.then(([work, { openWorkers }]) =>
      work(input, { store, control, clock: systemClock, openWorkers }),
    ),
    pause: () => control.clock.pause(),
    resume: () => control.clock.resume(),
    stop: () => control.stop(),
    watch: (on) => (control.watched = on),
  };
}
