import { availableParallelism, homedir } from 'node:os';
import { join } from 'node:path';
import { DEFAULT_STRATEGY } from '../strategies/strategy-names.ts';
import type { Pace } from './views/design.ts';
import type { RunSettings } from './views/run.ts';

export const ASSUMED_PACE: Pace = { msPerEvent: 40, measured: false };

export function defaultSettings(): RunSettings {
  return { strategy: DEFAULT_STRATEGY, budgetMs: 60_000, workers: availableParallelism(), seed: 1 };
}

export function defaultStoreFile(): string {
  return join(process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'rummage', 'store.db');
}
