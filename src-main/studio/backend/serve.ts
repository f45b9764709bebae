import { Library } from '../../library/library.ts';
import { CallServer } from '../ipc/call-server.ts';
import type { CallRequest } from '../ipc/messages.ts';
import { jobHandlers } from './job-handlers.ts';
import { storeHandlers } from './store-handlers.ts';

/** A job that will not stop must not keep the studio from closing. Its workers end with this process. */
const WIND_UP_MS = 15_000;

let library: Library | undefined;
// Opened by the first call, so that a store that cannot be opened is explained in the window.
const server = new CallServer(
  { ...storeHandlers, ...jobHandlers },
  () => (library ??= Library.open(process.argv[2])),
);

server.listen((message) => {
  if (process.connected) process.send?.(message, undefined, undefined, () => undefined);
});
process.on('message', (request: CallRequest) => {
  server.send(request);
});

function shutDown(): void {
  setTimeout(() => process.exit(1), WIND_UP_MS);
  void server.close().then(() => {
    library?.close();
    process.exit();
  });
}

process.on('disconnect', shutDown).on('SIGINT', shutDown).on('SIGTERM', shutDown);
