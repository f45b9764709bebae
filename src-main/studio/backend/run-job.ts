import type { JobHandle, JobEvent } from '../../library/views/job.ts';
import type { CallContext, Control } from '../ipc/call-types.ts';

/** Progress carries the totals; the heat map and the coverage of files are read from the store this often. */
const REREAD_MS = 5000;

export function runJob<Output>(job: JobHandle<Output>, signal: AbortSignal): Promise<Output> {
  signal.addEventListener('abort', () => {
    job.stop();
  });
  return job.done;
}

/** Runs a job that the page follows and steers, and tells the page when it has stored something. */
export function runWatchedJob<Output>(
  start: (onEvent: (event: JobEvent) => void) => JobHandle<Output>,
  context: CallContext<JobEvent, Control<'runs.start'>>,
): Promise<Output> {
  let stage = '';
  const job = start((event) => {
    context.report(event);
    if (event.type === 'bug') context.wrote(['bugs']);
    if (event.type !== 'progress') return;
    const { runId, phase, paused } = event.progress;
    const reached = [runId, phase, paused].join();
    if (reached !== stage) context.wrote(['runs', 'model', 'design', 'bugs']);
    stage = reached;
  });
  context.onControl((control) => {
    if (control === 'pause') job.pause();
    else if (control === 'resume') job.resume();
    else job.watch(control === 'watch');
  });
  const timer = setInterval(() => context.wrote(['runs']), REREAD_MS);
  return runJob(job, context.signal).finally(() => clearInterval(timer));
}
