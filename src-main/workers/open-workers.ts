import { UserError } from '../model/user-error.ts';
import type { RemoteWorker } from './remote/remote-worker.ts';
import type { Executor } from '../model/executor.ts';
import type { WorkerSettings } from '../model/worker-settings.ts';
import { LocalWorkers } from './local/local-workers.ts';
import { type SharedQueue, SharedWorkers } from './shared-workers.ts';

export interface Workers extends Executor, Readonly<Pick<LocalWorkers, 'toolkit' | 'watch'>> {
  readonly remote?: RemoteWorker[];
}

/** The one place where runs get their executor. */
export function openWorkers(settings: WorkerSettings, count: number, queue?: SharedQueue): Workers {
  if (queue) return new SharedWorkers(settings, count, queue);
  if (count > 0) return new LocalWorkers(settings, count);
  throw new UserError(
    'With no workers and no queue, nothing can run a test.',
    'Give one worker or more, or a queue.',
  );
}

/** Lends one worker to a short piece of work. */
export async function withWorker<Result>(
  settings: WorkerSettings,
  work: (worker: Workers) => Promise<Result>,
): Promise<Result> {
  const worker = openWorkers(settings, 1);
  try {
    return await work(worker);
  } finally {
    await worker.close();
  }
}
