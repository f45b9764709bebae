import { enableCompileCache } from 'node:module';
import { createBirpc } from 'birpc';
import type { WorkerEvents, WorkerFunctions } from './worker-protocol.ts';
import type { Worker } from './worker.ts';

enableCompileCache();

// Ctrl-C reaches the whole process group. The coordinator decides when its workers stop.
process.on('SIGINT', () => undefined);

const coordinator = createBirpc<WorkerEvents>(
  {},
  {
    post: (message: object) => process.connected && process.send?.(message, () => undefined),
    on: (receive) => void process.on('message', receive),
    eventNames: ['onFrame', 'onStep', 'onUnrecorded', 'onProgress'],
    // Calls that come while the worker's code is still loading wait here, in order.
    resolver: async (name) => {
      const loaded = await worker;
      return loaded[name as keyof WorkerFunctions].bind(loaded);
    },
  },
);
const worker: Promise<Worker> = import('./worker.ts').then(({ Worker }) => new Worker(coordinator));

process.on('disconnect', () => {
  void worker.then((loaded) => loaded.close()).finally(() => process.exit(0));
});
