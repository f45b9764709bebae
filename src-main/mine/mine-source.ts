import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { entryPoint } from '../installation.ts';
import { UserError } from '../model/user-error.ts';
import type { MinedSource } from './mined-source.ts';

export type MiningInput = [folder: string, encoding: string | undefined];
export type MiningOutcome = { json: string } | { cause: string; remedy: string };

/** Mines the Java source below a folder, on a thread of its own. */
export async function mineSource(
  folder: string,
  signal?: AbortSignal,
  encoding?: string,
): Promise<MinedSource> {
  // A chain of a thousand `else if`s is a tree a thousand deep.
  const thread = new Worker(entryPoint('mine/mine-thread'), {
    workerData: [folder, encoding] satisfies MiningInput,
    resourceLimits: { stackSizeMb: 128 },
  });
  try {
    const [outcome] = (await once(thread, 'message', { signal })) as [MiningOutcome];
    if ('cause' in outcome) throw new UserError(outcome.cause, outcome.remedy);
    return JSON.parse(outcome.json) as MinedSource;
  } finally {
    await thread.terminate();
  }
}
