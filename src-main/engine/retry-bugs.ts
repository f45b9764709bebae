import type { BugEvidence, BugRecord } from '../../db/records.ts';
import { isFlaky } from '../bugs/failure.ts';
import { judgeReplay, replay, type ReplayOutcome } from './replay.ts';
import { isOpen } from '../report/run-report.ts';
import { counted } from '../report/wording.ts';
import { differenceOf, replayOf } from '../library/evidence.ts';
import type { Run } from './run.ts';

const RETRY_SHARE = 1 / 3;
const PASSES_TO_BE_FIXED = 2;
const PASSES_WHEN_FLAKY = 5;

/** A flaky bug passes now and then by itself, so no number of passes clears it while the program is the same. */
function passesToClear(bug: BugRecord, build: string): number | undefined {
  if (bug.tries > 0 && !isFlaky(bug)) return PASSES_TO_BE_FIXED;
  return bug.build === build ? undefined : PASSES_WHEN_FLAKY;
}

/** Says whether there was time to finish. */
async function retry({ session, bugs }: Run, bug: BugRecord, evidence: BugEvidence, enough: () => boolean) {
  const { executor, inBudget } = session;
  const script = replayOf(evidence);
  const heard = (outcome: ReplayOutcome) => {
    const { result, reproduced, finding } = outcome;
    if (reproduced && finding) bugs.record({ finding, steps: script.steps, result }, bug.id);
    session.hear('retry', script.steps, result);
    return outcome;
  };

  // A reused process is enough to show that a bug is still there, but not that it has gone.
  const warm = heard(
    judgeReplay(script, await executor.run({ steps: script.steps, strict: true }, inBudget)),
  );
  if (warm.reproduced || bug.status === 'fixed') return true;
  const needed = passesToClear(bug, session.build);
  for (let passes = 0; passes < (needed ?? 1); passes++) {
    if (passes >= PASSES_TO_BE_FIXED && enough()) return false;
    const { reproduced, finding, blocked, summary } = heard(
      await replay(script, executor, { signal: inBudget }),
    );
    if (!finding && !blocked) continue;
    if (!reproduced) session.notify(`Bug ${bug.id} could not be retried. ${summary}`);
    return true;
  }
  if (needed !== undefined) bugs.markFixed(bug.id);
  return true;
}

/** Open bugs come first, and hangs last of those, since every try of one waits out the whole limit. */
function bugsToRetry({ id: runId, bugs, session: { store, subject } }: Run): BugRecord[] {
  const settled = new Set(store.bugs.judgedBy(runId).flatMap(({ id, tries }) => (tries > 0 ? [id] : [])));
  const turn = (bug: BugRecord) => (isOpen(bug) ? 0 : 2) + Number(bug.kind === 'hang');
  return store.bugs
    .of(subject.project.id)
    .filter(({ id, ignored }) => !ignored && !settled.has(id) && !bugs.pending.has(id))
    .filter((bug) => !differenceOf(store, bug))
    .sort((a, b) => turn(a) - turn(b));
}

/** Replays the project's bugs, to tell which are still there, which are fixed and which are back. */
export async function retryBugs(run: Run): Promise<void> {
  const { session } = run;
  const queue = bugsToRetry(run);
  if (queue.length === 0) return;

  session.enter('retrying');
  const undecided = new Set(queue.filter(isOpen));
  const enough = session.budget.share(RETRY_SHARE);
  const lane = async () => {
    for (let bug; !enough() && (bug = queue.shift());) {
      const evidence = session.store.bugs.evidence(bug.id);
      if (!evidence || (await retry(run, bug, evidence, enough))) undecided.delete(bug);
    }
  };
  try {
    await Promise.all(Array.from({ length: Math.max(1, session.executor.capacity) }, lane));
  } catch (error) {
    if (!session.inBudget.aborted) throw error;
  }
  session.signal.throwIfAborted();
  if (undecided.size > 0)
    session.notify(`The budget was too small to retry ${counted(undecided.size, 'known bug')}.`);
}
