import type { WorkerSettings } from '../../run/executor.ts';
import { LocalWorkers } from '../../run/local-workers.ts';

export type Workers = LocalWorkers;

/** The one place where jobs get their executor. */
export function openWorkers(settings: WorkerSettings, count: number): Workers {
  return new LocalWorkers(settings, count);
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
