import { UserError } from '../model/user-error.ts';
import type { WorkerSettings } from '../model/worker-settings.ts';
import { LocalWorkers } from './local/local-workers.ts';
import { type SharedQueue, SharedWorkers } from './shared-workers.ts';
import type { Workers } from './workers.ts';

export type { Workers };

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
