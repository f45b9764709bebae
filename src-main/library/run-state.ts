import type { RunRecord } from '../../db/records.ts';
import { isRunning } from '../desktop/process-table.ts';
import type { RunInsights } from '../model/run.ts';
import { STRATEGY_DESCRIPTIONS } from '../strategies/strategy-names.ts';

/** Process ids are used again, so a run must also have given a sign of life this recently. */
const SILENCE_MS = 120_000;

/** Not a run that only explored, or compared with a baseline. */
export function isRunOfTests({ settings }: RunRecord): boolean {
  return settings.strategy in STRATEGY_DESCRIPTIONS;
}

/** A process that is killed cannot write down that its run has ended. */
export function withTrueState(run: RunRecord): RunRecord {
  if (run.state !== 'running') return run;
  const alive = isRunning(run.processId) && Date.now() - run.aliveAt < SILENCE_MS;
  return alive ? run : { ...run, state: 'interrupted' };
}

export function noInsights(): RunInsights {
  return { partitions: [], learnedRules: [], setApart: [], notRetried: [], gaps: [], notices: [] };
}
