import { type ReplayVerdict, replayVerdict } from '../../bugs/replay-verdict.ts';
import { isOpen, isUnsettled, passesToBeFixed } from '../../bugs/status.ts';
import type { Bug, BugEvidence } from '../../model/bug.ts';
import type { NotRetried } from '../../model/run.ts';
import type { TestResult } from '../../model/test.ts';
import { describeReplay } from '../../report/describe-replay.ts';
import type { BugStore } from '../bug-store.ts';
import type { BugTracker } from '../bug-tracker.ts';
import { replayTest } from '../replay.ts';
import type { Run } from '../run.ts';

type Unverified = Pick<NotRetried, 'reason' | 'explanation'>;

const NO_TIME = {
  reason: 'no-time',
  explanation: 'There was no time for it. Give a larger budget.',
} as const;
const SAME_BUILD = {
  reason: 'same-build',
  explanation: 'Its steps passed, but the program is not known to have changed, so it stays open.',
} as const;

/** An ignored bug is retried on a new build too, to claim its moved line before another bug is taken for it. */
export function bugsToRetry(store: BugStore, bugs: BugTracker, build: string): Bug[] {
  const settled = new Set(store.judged().flatMap(({ id, reproductions }) => (reproductions > 0 ? [id] : [])));
  const isWorthIt = (bug: Bug) => !bug.ignored || (bug.build !== build && bug.kind === 'exception');
  return store
    .all()
    .filter((bug) => isWorthIt(bug) && !settled.has(bug.id) && !bugs.pending.has(bug.id))
    .filter(({ id, kind }) => kind !== 'state' || !store.evidence(id)?.finding.difference);
}

/** Open bugs come first, and hangs last of those, since every try of one waits out the whole limit. */
function inTurn(bugs: Bug[]): Bug[] {
  const turn = (bug: Bug) => (isOpen(bug) || isUnsettled(bug) ? 0 : 2) + Number(bug.kind === 'hang');
  return bugs.toSorted((a, b) => turn(a) - turn(b));
}

/** Replays one bug until it shows or has passed often enough. Gives why neither happened. */
async function retry(
  run: Run,
  bugs: BugTracker,
  bug: Bug,
  { steps, finding }: BugEvidence,
  results: TestResult[],
) {
  const replayed = { steps, expected: { ...bug, difference: finding.difference, delayMs: finding.delayMs } };
  const attempt = async (cold: boolean): Promise<ReplayVerdict | undefined> => {
    const test = {
      ...replayTest(replayed),
      timeLimitMs: run.schedule.leftMs,
      ...(!cold && { cold, lingerMs: 0 }),
    };
    const result = await run.tests.run(test, { phase: 'retrying', retried: bug.id });
    if (result) results.push(result);
    return result && replayVerdict(replayed, result, run.build);
  };

  // A reused process is enough to show that a bug is still there, but not that it has gone.
  let verdict = await attempt(false);
  const isShown = () => verdict?.kind === 'reproduced' || verdict?.kind === 'ignored';
  if (isShown() || !(isOpen(bug) || isUnsettled(bug))) return undefined;
  const needed = passesToBeFixed(bug, run.build);
  for (let passes = needed ?? 1; passes > 0; passes--) {
    verdict = run.schedule.leftMs > 0 ? await attempt(true) : undefined;
    if (verdict?.kind !== 'passed') break;
  }
  if (isShown()) return undefined;
  if (!verdict || (verdict.kind === 'blocked' && run.schedule.leftMs <= 0)) return NO_TIME;
  bugs.distrustSteps(bug.id);
  if (verdict.kind !== 'passed') {
    const reason =
      verdict.kind === 'blocked' && verdict.obstacle.reason === 'excluded' ? 'excluded' : 'blocked';
    return { reason, explanation: describeReplay(replayed, verdict) } satisfies Unverified;
  }
  if (isUnsettled(bug))
    bugs.dismiss(bug, 'not-repeated', 'The program answered when the steps were tried again.');
  else if (needed !== undefined) bugs.notePassed(bug.id);
  else return SAME_BUILD;
  return undefined;
}

/**
 * Replays bugs of earlier runs, to tell which are still there, which are fixed and which are back.
 * The results, which grow until the last replay ends, show a strategy what to keep clear of.
 */
export async function retryBugs(run: Run, bugs: BugTracker, known: Bug[]): Promise<TestResult[]> {
  const results: TestResult[] = [];
  const queue = inTurn(known);
  if (queue.length === 0) return results;
  run.emit({ type: 'phase', phase: 'retrying' });
  for (const bug of queue) bugs.noteNotRetried(bug, NO_TIME);

  async function retryNext(bug: Bug): Promise<void> {
    const evidence = bugs.evidence(bug.id);
    const excluded = evidence?.steps.find(({ event }) => run.tests.isWithheld(event));
    const unverified: Unverified | undefined = excluded
      ? { reason: 'excluded', explanation: `Its steps need ${excluded.event}, which is excluded.` }
      : evidence && (await retry(run, bugs, bug, evidence, results));
    bugs.noteNotRetried(bug, unverified);
  }

  const leftMs = run.schedule.allot('retrying');
  await run.dispatcher.feed(
    () => {
      const bug = queue.shift();
      return bug && retryNext(bug);
    },
    () => queue.length === 0 || leftMs() <= 0,
  );
  return results;
}
