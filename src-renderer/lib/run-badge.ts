import type { RunSummary } from '../../src-main/library/views/run.ts';
import type { Tone } from './tone.ts';
import { counted } from './format.ts';

/** What a run has come to, in the same words and colour wherever it is shown. */
export function runBadge(
  { state, settings, totals, verdict }: RunSummary,
  paused = false,
): { label: string; tone: Tone } {
  if (state === 'running')
    return paused ? { label: 'Paused', tone: 'warning' } : { label: 'Running', tone: 'accent' };
  if (verdict.kind === 'failed') return { label: counted(totals.bugs, 'bug'), tone: 'danger' };
  if (verdict.kind === 'inconclusive') return { label: 'No verdict', tone: 'danger' };
  return settings.strategy === 'explore'
    ? { label: 'Explored', tone: 'neutral' }
    : { label: 'Passed', tone: 'success' };
}
