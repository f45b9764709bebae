import { parentPort, workerData } from 'node:worker_threads';
import { UserError } from '../model/user-error.ts';
import { mineFolder } from './mine-folder.ts';
import type { MiningInput, MiningOutcome } from './mine-source.ts';

const outcome: MiningOutcome = await mineFolder(...(workerData as MiningInput)).then(
  (mined) => ({ json: JSON.stringify(mined) }),
  (error: unknown) => {
    if (error instanceof UserError) return { cause: error.message, remedy: error.remedy };
    throw error;
  },
);
parentPort?.postMessage(outcome);
