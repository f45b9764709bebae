import { hostname } from 'node:os';
import { buildWithChecks, type ChecksFile } from '../model/check.ts';
import type { Program } from '../model/program.ts';
import { type Notify, RedisTransport } from './remote/transport.ts';
import { queueAddress } from './remote/queue-address.ts';
import { serveQueue } from './remote/serve-queue.ts';
import type { WorkerMachine } from './remote/membership.ts';
import { LocalWorkers } from './local/local-workers.ts';
import { identifyBuild } from './identify-build.ts';

export interface QueueWork {
  queue: string;
  /** The only program that is ever started, whatever comes from the queue. */
  program: Program;
  /** The only checks that are ever run. */
  checks?: ChecksFile | undefined;
  slots: number;
  name?: string;
}

/** Lends this machine to the runs on a queue until `signal` aborts. Resolves with how many it joined. */
export async function workForQueue(work: QueueWork, notify: Notify, signal: AbortSignal): Promise<number> {
  const { queue, program, checks, slots, name = hostname() } = work;
  const transport = await RedisTransport.open(queueAddress(queue), notify);
  try {
    const { loaded, build } = await identifyBuild(program, signal);
    const machine: WorkerMachine = {
      name,
      slots,
      build: async () => buildWithChecks(await build(), checks),
      openExecutor: (settings) => new LocalWorkers({ ...settings, program, checks }, slots).assume(loaded),
    };
    return await serveQueue(transport, machine, notify, signal);
  } catch (error) {
    if (error === signal.reason) return 0;
    throw error;
  } finally {
    transport.close();
  }
}
