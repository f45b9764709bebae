import { errorBoxGap, isOnlyAMessage } from '../../bugs/error-box.ts';
import type { GuiState } from '../../model/test.ts';
import type { BugTracker } from '../bug-tracker.ts';
import type { ReachMeter } from '../reach-meter.ts';
import type { Run } from '../run.ts';

/** Says what only the whole run can show. `start` is the program's first screen. */
export function conclude(run: Run, bugs: BugTracker, reach: ReachMeter, start: GuiState | undefined): void {
  const { model, emit } = run;
  emit({ type: 'insights', insights: { reach: reach.reachOf(run) } });
  bugs.closeFixed();
  const snapshot = model.snapshot();
  const gap = errorBoxGap(snapshot, start);
  if (gap) emit({ type: 'gap', gap });
  if (!isOnlyAMessage(snapshot)) return;
  for (const bug of bugs.met.filter(({ kind }) => kind === 'exit')) {
    bugs.dismiss(bug, 'error-box', 'The program ends like this once its message has been read.');
  }
}
