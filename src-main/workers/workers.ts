import type { Executor } from '../model/executor.ts';
import type { LocalWorkers } from './local/local-workers.ts';
import type { RemoteWorker } from './remote/remote-worker.ts';

/** An executor with real workers, which can be watched and listed. */
export interface Workers extends Executor, Readonly<Pick<LocalWorkers, 'toolkit' | 'watch'>> {
  readonly remote?: RemoteWorker[];
}
