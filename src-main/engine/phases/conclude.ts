import { errorBoxGap, isOnlyAMessage } from '../../bugs/error-box.ts';
import { isListedAs } from '../../bugs/known-bugs.ts';
import { isOpen, isUnsettled } from '../../bugs/status.ts';
import type { BugTracker } from '../bug-tracker.ts';
import type { ReachMeter } from '../reach-meter.ts';
import type { Run } from '../run.ts';
import type { Retried } from './retry.ts';

/** An entry whose own steps did not show its bug still holds for one that the run met by other steps. */
function applyKnownBugs(
  { knownBugs, emit }: Run,
  bugs: BugTracker,
  stale: Retried['stale'] | undefined,
): void {
  for (const entry of knownBugs.filter((each) => !bugs.listed.has(each))) {
    const bug = bugs.met.find((each) => (isOpen(each) || isUnsettled(each)) && isListedAs(entry, each));
    const why = stale?.get(entry);
    const text = `A known bug no longer fails: ${entry.message}. ${why ?? ''} If it is mended, remove its entry.`;
    if (bug) bugs.list(bug, entry);
    else if (why !== undefined) emit({ type: 'notice', text });
  }
}

/** Says what only the whole run can show. */
export function conclude(run: Run, bugs: BugTracker, reach: ReachMeter, retried?: Retried): void {
  const { model, startState, emit } = run;
  emit({ type: 'insights', insights: { reach: reach.reachOf(run) } });
  for (const id of retried?.passed ?? []) bugs.markFixed(id);
  applyKnownBugs(run, bugs, retried?.stale);

  const snapshot = model.snapshot();
  const gap = errorBoxGap(snapshot, startState);
  if (gap) emit({ type: 'gap', gap });
  if (!isOnlyAMessage(snapshot)) return;
  for (const bug of bugs.met.filter(({ kind }) => kind === 'exit')) {
    bugs.dismiss(bug, 'error-box', 'The program ends like this once its message has been read.');
  }
}
