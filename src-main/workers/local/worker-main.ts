import { enableCompileCache } from 'node:module';
import type { ToWorker } from './worker-protocol.ts';

enableCompileCache();

// Ctrl-C reaches the whole process group. The coordinator decides when its workers stop.
process.on('SIGINT', () => undefined);

// Messages that come while the worker's code is still loading wait here, in order.
const worker = import('./worker.ts').then(({ Worker }) => {
  return new Worker((message) => {
    if (process.connected) process.send?.(message, () => undefined);
  });
});
process.on('message', (message: ToWorker) => {
  void worker.then((loaded) => {
    loaded.receive(message);
  });
});
process.on('disconnect', () => {
  void worker.then((loaded) => loaded.close()).finally(() => process.exit(0));
});
