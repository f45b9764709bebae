import type { Executor } from '../model/executor.ts';

/** The same workers, with another way to run a test on them. */
export function rerouted(executor: Executor, run: Executor['run']): Executor {
  return {
    get capacity() {
      return executor.capacity;
    },
    run,
    describe: () => executor.describe(),
    close: () => executor.close(),
  };
}
