import type { Phase } from '../../src-main/model/run.ts';
import type { ActiveJob } from './activity.svelte.ts';
import { formatDuration } from './format.ts';

const PHASES: Record<Phase, string> = {
  starting: 'Starting the program',
  exploring: 'Exploring',
  retrying: 'Retrying known bugs',
  testing: 'Testing',
  shrinking: 'Shortening the steps to each bug',
};

export function jobStatus({ progress, stopping }: ActiveJob): {
  doing: string;
  left: string;
  fraction: number;
} {
  if (!progress) return { doing: stopping ? 'Stopping' : PHASES.starting, left: '', fraction: 0 };
  const { phase, paused, spentMs, leftMs } = progress;
  return {
    doing: stopping ? 'Stopping' : paused ? 'Paused' : PHASES[phase],
    left: leftMs >= 500 && !stopping ? `${formatDuration(leftMs)} left` : '',
    fraction: spentMs / Math.max(1, spentMs + leftMs),
  };
}
