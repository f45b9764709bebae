import type { RunSettings, RunState } from '../../src-main/library/views/run.ts';
import { counted, formatDuration } from '../lib/format.ts';

/** Said beside the verdict of a run that did not get to its end. */
export const EARLY_ENDS: Partial<Record<RunState, string>> = {
  stopped: 'Stopped',
  interrupted: 'Interrupted',
  failed: 'Could not finish',
};

export function strategyLabel(name: string): string {
  return name.replaceAll('-', ' ').replace(/^./, (initial) => initial.toUpperCase());
}

export function settingsLine({ strategy, budgetMs, workers, seed }: RunSettings): string {
  return [strategyLabel(strategy), formatDuration(budgetMs), counted(workers, 'worker'), `seed ${seed}`].join(
    ' · ',
  );
}
