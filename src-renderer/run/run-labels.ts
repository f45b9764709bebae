import type { RunSettings, RunState } from '../../src-main/library/views/run.ts';
import { counted, formatDuration } from '../lib/format.ts';
import type { Tone } from '../ui/tone.ts';

export const RUN_STATES: Record<RunState, { label: string; tone: Tone }> = {
  running: { label: 'Running', tone: 'accent' },
  finished: { label: 'Finished', tone: 'neutral' },
  stopped: { label: 'Stopped', tone: 'neutral' },
  interrupted: { label: 'Interrupted', tone: 'warning' },
  failed: { label: 'Could not finish', tone: 'danger' },
};

export function strategyLabel(name: string): string {
  return name.replaceAll('-', ' ').replace(/^./, (initial) => initial.toUpperCase());
}

export function settingsLine({ strategy, budgetMs, workers, seed }: RunSettings): string {
  return [strategyLabel(strategy), formatDuration(budgetMs), counted(workers, 'worker'), `seed ${seed}`].join(
    ' · ',
  );
}
