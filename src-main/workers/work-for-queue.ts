import { hostname } from 'node:os';
import type { Program } from '../model/program.ts';
import { type Notify, Post } from './remote/post.ts';
import { queueAddress } from './remote/queue-address.ts';
import { serveQueue } from './remote/serve-queue.ts';
import type { Offer } from './remote/shift.ts';
import { LocalWorkers } from './local/local-workers.ts';
import { identifyBuild } from './identify-build.ts';

export interface QueueWork {
  queue: string;
  /** The only program that is ever started, whatever comes from the queue. */
  program: Program;
  seats: number;
  name?: string;
}

/** Lends this machine to the runs on a queue until `signal` aborts. Resolves with how many it joined. */
export async function workForQueue(work: QueueWork, notify: Notify, signal: AbortSignal): Promise<number> {
  const { queue, program, seats, name = hostname() } = work;
  const post = await Post.open(queueAddress(queue), notify);
  try {
    const { info, build } = await identifyBuild(program, signal);
    const offer: Offer = {
      name,
      seats,
      build,
      openTester: (terms) =>
        new LocalWorkers({ ...terms, program: { ...program, toolkit: info.toolkit } }, 1),
    };
    return await serveQueue(post, offer, notify, signal);
  } catch (error) {
    if (error === signal.reason) return 0;
    throw error;
  } finally {
    await post.close();
  }
}
