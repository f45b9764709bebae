import type { Store } from '../../db/store.ts';
import type { Job, JobEvent, Jobs } from '../library/views/job.ts';
import { JobControl } from './job-control.ts';

export type JobWork<Kind extends keyof Jobs> = (
  store: Store,
  input: Jobs[Kind]['input'],
  control: JobControl,
) => Promise<Jobs[Kind]['output']>;

/** Loaded on demand, so that a process which only reads the store starts without the engine. */
const WORK: { [Kind in keyof Jobs]: () => Promise<JobWork<Kind>> } = {
  trial: async () => (await import('./trial-job.ts')).trialJob,
  explore: async () => (await import('./explore-job.ts')).exploreJob,
  model: async () => (await import('./model-job.ts')).modelJob,
  test: async () => (await import('./test-job.ts')).testJob,
  resume: async () => (await import('./test-job.ts')).resumeJob,
  baseline: async () => (await import('./state-jobs.ts')).baselineJob,
  compare: async () => (await import('./state-jobs.ts')).compareJob,
  attempt: async () => (await import('./attempt-job.ts')).attemptJob,
};

export function startJob<Kind extends keyof Jobs>(
  store: Store,
  kind: Kind,
  input: Jobs[Kind]['input'],
  onEvent: (event: JobEvent) => void,
): Job<Jobs[Kind]['output']> {
  const control = new JobControl(onEvent);
  return {
    done: WORK[kind]().then((work) => work(store, input, control)),
    pause: () => control.pause.pause(),
    resume: () => control.pause.resume(),
    stop: () => control.stop(),
    watch: (on) => (control.watched = on),
  };
}
