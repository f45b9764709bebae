import type { RunRecord } from '../../db/records.ts';
import type { Store } from '../../db/store.ts';
import { runVerdict } from '../bugs/run-verdict.ts';
import { isOpen } from '../bugs/status.ts';
import { inTriageOrder } from './bugs.ts';
import { noInsights, withTrueState } from './run-state.ts';
import type { RunDetail, RunSummary } from './views/run.ts';

/** A run with its bugs counted and its verdict given now, since the tester may have ignored a bug after it. */
export function judgedRun({ runs, bugs }: Store, stored: RunRecord): Omit<RunDetail, 'samples'> {
  const insights = runs.document(stored.id, 'insights') ?? noInsights();
  const judged = inTriageOrder(bugs.judgedBy(stored.id));
  // The run may have met a bug after failing to retry it.
  const notRetried = insights.notRetried.filter(
    ({ bug }) => bugs.get(bug)?.ignored === false && !judged.some((each) => each.id === bug),
  );
  const totals = { ...stored.totals, bugs: judged.filter(isOpen).length };
  const facts = { ...withTrueState(stored), ...insights, totals, notRetried, bugs: judged };
  return { ...facts, verdict: runVerdict(facts) };
}

/** Without the insights, which are too large for a list. */
export function runSummary(store: Store, stored: RunRecord): RunSummary {
  const { state, totals, verdict } = judgedRun(store, stored);
  return { ...stored, state, totals, verdict };
}
