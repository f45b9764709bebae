import type { BugEvidence, BugRecord } from '../../../db/records.ts';
import { isFlaky } from '../../failures/failure.ts';
import { judgeReplay, replay, type ReplayOutcome } from '../../failures/replay.ts';
import { isOpen } from '../../report/run-report.ts';
import { counted } from '../../report/wording.ts';
import { replayOf } from '../evidence.ts';
import type { Run } from './run.ts';

const RETRY_SHARE = 1 / 3;
const PASSES_TO_BE_FIXED = 2;
/** A flaky bug passes now and then by itself, so it also needs a changed program. */
const PASSES_WHEN_FLAKY = 5;

async function retry(run: Run, bug: BugRecord, evidence: BugEvidence): Promise<void> {
  const { session, bugs } = run;
  const { executor, inBudget } = session;
  const script = replayOf(evidence);
  const passes = ({ result, reproduced, finding, blocked }: ReplayOutcome) => {
    if (reproduced && finding) bugs.record({ finding, steps: script.steps, result }, bug.id);
    session.hear('retry', script.steps, result);
    return !finding && !blocked;
  };

  // A reused process is enough to show that a bug is still there, but not that it has gone.
  let outcome = judgeReplay(script, await executor.run({ steps: script.steps, strict: true }, inBudget));
  passes(outcome);
  if (outcome.reproduced || bug.status === 'fixed') return;
  const reliable = bug.tries > 0 && !isFlaky(bug);
  for (let left = reliable ? PASSES_TO_BE_FIXED : PASSES_WHEN_FLAKY; left > 0; left--) {
    outcome = await replay(script, executor, { signal: inBudget });
    if (passes(outcome)) continue;
    if (!outcome.reproduced) session.notify(`Bug ${bug.id} could not be retried. ${outcome.summary}`);
    return;
  }
  if (reliable || bug.build !== session.build) bugs.markFixed(bug.id);
}

/** Replays the project's bugs, to tell which are still there, which are fixed and which are back. */
export async function retryBugs(run: Run): Promise<void> {
  const { store, subject, budget, executor, inBudget } = run.session;
  const settled = store.bugs
    .judgedBy(run.id)
    .filter(({ tries }) => tries > 0)
    .map(({ id }) => id);
  // Every try of a hang waits out the whole limit.
  const turn = (bug: BugRecord) => (isOpen(bug) ? 0 : 2) + Number(bug.kind === 'hang');
  const queue = store.bugs
    .of(subject.project.id)
    .filter(
      ({ id, kind, ignored }) =>
        kind !== 'state' && !ignored && !settled.includes(id) && !run.bugs.pending.has(id),
    )
    .sort((a, b) => turn(a) - turn(b));
  if (queue.length === 0) return;

  run.session.enter('retrying');
  const enough = budget.share(RETRY_SHARE);
  const lane = async () => {
    for (let bug; !enough() && (bug = queue.shift());) {
      const evidence = store.bugs.evidence(bug.id);
      if (evidence) await retry(run, bug, evidence);
    }
  };
  try {
    await Promise.all(Array.from({ length: Math.max(1, executor.capacity) }, lane));
  } catch (error) {
    if (!inBudget.aborted) throw error;
  }
  run.session.signal.throwIfAborted();
  const untried = queue.filter(isOpen).length;
  if (untried > 0) run.session.notify(`The budget was too small to retry ${counted(untried, 'known bug')}.`);
}
