import { basename } from 'node:path';
import { parentPort } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import type { Snapshot } from '../model/snapshot.ts';
import { type AppConnection, Unavailable } from './app.ts';
import { Check } from './define.ts';
import { importFile } from './import-file.ts';
import { placeIn } from './place.ts';
import type { HostFunctions, ThreadFunctions } from './protocol.ts';
import { runCheck } from './run-check.ts';

const checks = new Map<string, Check>();
let snapshot: Snapshot = { windows: [], widgets: [], events: [] };

const connection: AppConnection = {
  snapshot: () => snapshot,
  async perform(step) {
    const obstacle = await host.perform(step);
    if (obstacle !== undefined) throw new Unavailable(obstacle);
  },
};

const functions: ThreadFunctions = {
  async load(path) {
    try {
      for (const [name, value] of Object.entries(await importFile(path)))
        if (value instanceof Check) checks.set(name, value);
    } catch (error) {
      return { mistake: `${placeIn(error) ?? basename(path)}: ${String(error)}` };
    }
    return { checks: [...checks].map(([name, { kind, place }]) => ({ name, kind, place: place ?? path })) };
  },
  show: (next) => void (snapshot = next),
  run: (name, source) => runCheck(checks.get(name) as Check, connection, source),
};

const host = createBirpc<HostFunctions, ThreadFunctions>(functions, {
  post: (message: object) => parentPort?.postMessage(message),
  on: (receive) => void parentPort?.on('message', receive),
  timeout: -1,
});
