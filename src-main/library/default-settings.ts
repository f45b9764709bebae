import { availableParallelism, homedir } from 'node:os';
import { join } from 'node:path';
import { DEFAULT_STRATEGY } from '../strategies/strategy-names.ts';
import type { Pace } from './views/design.ts';
import type { RunSettings } from './views/run.ts';

export const ASSUMED_PACE: Pace = { msPerEvent: 40, measured: false };

/** A worker with its display and a JVM. */
const BYTES_A_WORKER = 500e6;

export function defaultSettings(): RunSettings {
  const workers = Math.max(
    1,
    Math.min(availableParallelism(), Math.floor(process.availableMemory() / BYTES_A_WORKER)),
  );
  return { strategy: DEFAULT_STRATEGY, budgetMs: 60_000, workers, seed: 1 };
}

export function defaultStoreFile(): string {
  return join(process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'rummage', 'store.db');
}
