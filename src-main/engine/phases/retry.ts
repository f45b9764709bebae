import { findingOfEntry, isListedAs } from '../../bugs/known-bugs.ts';
import { type ReplayCase, type ReplayVerdict, replayVerdict } from '../../bugs/replay-verdict.ts';
import { isOpen, isUnsettled, passesToBeFixed } from '../../bugs/status.ts';
import type { Bug, KnownBug } from '../../model/bug.ts';
import type { NotRetried } from '../../model/run.ts';
import type { TestResult } from '../../model/test.ts';
import { describeReplay } from '../../report/describe-replay.ts';
import type { BugStore } from '../bug-store.ts';
import type { BugTracker } from '../bug-tracker.ts';
import { replayTest } from '../replay.ts';
import type { Run } from '../run.ts';
import type { Purpose } from '../test-runner.ts';

/** What retrying has shown. It grows until the last replay ends, which may be in a later phase. */
export interface Retried {
  /** They show a strategy what to keep clear of. */
  results: TestResult[];
  /** The bugs that are fixed, unless the run meets them by other steps. */
  passed: number[];
  /** The entries of the known-bugs file whose steps did not fail, each with what happened. */
  stale: Map<KnownBug, string>;
}

type Unverified = Pick<NotRetried, 'reason' | 'explanation'>;
type Outcome = 'shown' | 'passed' | Unverified;

const NO_TIME = {
  reason: 'no-time',
  explanation: 'There was no time for it. Give a larger budget.',
} as const;
const STAYS_OPEN = 'so it stays open. It may be flaky. Mend it, list it as known, or ignore it.';

/** An ignored bug is retried on a new build too, to claim its moved line before another bug is taken for it. */
export function bugsToRetry({ build, knownBugs }: Run, store: BugStore, bugs: BugTracker): Bug[] {
  const settled = new Set(store.judged().flatMap(({ id, reproductions }) => (reproductions > 0 ? [id] : [])));
  const isWorthIt = (bug: Bug) => !bug.ignored || (bug.build !== build && bug.kind === 'exception');
  return store
    .all()
    .filter((bug) => isWorthIt(bug) && !settled.has(bug.id) && !bugs.pending.has(bug.id))
    .filter((bug) => !knownBugs.some((entry) => isListedAs(entry, bug)))
    .filter(({ id, kind }) => kind !== 'state' || !store.evidence(id)?.finding.difference);
}

function needsAWord(bug: Bug): boolean {
  return isOpen(bug) || isUnsettled(bug);
}

/** Open bugs come first, and hangs last of those, since every try of one waits out the whole limit. */
function inTurn(bugs: Bug[]): Bug[] {
  const turn = (bug: Bug) => (needsAWord(bug) ? 0 : 2) + Number(bug.kind === 'hang');
  return bugs.toSorted((a, b) => turn(a) - turn(b));
}

function unverified(replayed: ReplayCase, verdict: ReplayVerdict): Unverified {
  const isExcluded = verdict.kind === 'blocked' && verdict.obstacle.reason === 'excluded';
  return { reason: isExcluded ? 'excluded' : 'blocked', explanation: describeReplay(replayed, verdict) };
}

/** Replays steps until their failure shows, or until they have passed in `passes` new processes. */
async function retry(
  run: Run,
  replayed: ReplayCase,
  purpose: Purpose,
  passes: number,
  retried: Retried,
): Promise<Outcome> {
  const { tests, schedule, build } = run;
  const excluded = replayed.steps.find(({ event }) => tests.isWithheld(event));
  if (excluded)
    return { reason: 'excluded', explanation: `Its steps need ${excluded.event}, which is excluded.` };
  for (let tries = 0; tries <= passes; tries++) {
    // A reused process is enough to show that a bug is still there, but not that it has gone.
    const test = { ...replayTest(replayed), ...(tries === 0 && { cold: false, lingerMs: 0 }) };
    const result =
      schedule.leftMs > 0 && (await tests.run({ ...test, timeLimitMs: schedule.leftMs }, purpose));
    if (!result) return NO_TIME;
    retried.results.push(result);
    const verdict = replayVerdict(replayed, result, build);
    const isShown = purpose.entry
      ? findingOfEntry(purpose.entry, result) !== undefined
      : verdict.kind === 'reproduced';
    if (isShown || verdict.kind === 'ignored') return 'shown';
    if (tries > 0 && verdict.kind !== 'passed')
      return schedule.leftMs > 0 ? unverified(replayed, verdict) : NO_TIME;
  }
  return 'passed';
}

/** Gives why the run has no word on the bug, if it has none. */
async function retryBug(
  run: Run,
  bugs: BugTracker,
  bug: Bug,
  retried: Retried,
): Promise<Unverified | undefined> {
  const evidence = bugs.evidence(bug.id);
  if (!evidence) return undefined;
  const { steps, finding } = evidence;
  const { difference, property, delayMs } = finding;
  const replayed = { steps, expected: { ...bug, difference, property, delayMs } };
  const needed = passesToBeFixed(bug, run.build);
  const passes = needsAWord(bug) ? (needed ?? 1) : 0;
  const outcome = await retry(run, replayed, { phase: 'retrying', retried: bug.id }, passes, retried);
  if (outcome === 'shown' || passes === 0) return undefined;
  if (outcome !== 'passed' && outcome.reason !== 'blocked') return outcome;

  bugs.distrustSteps(bug.id);
  if (outcome === 'passed' && isUnsettled(bug)) {
    bugs.dismiss(bug, 'not-repeated', 'The program answered when the steps were tried again.');
  } else if (bug.build === run.build) {
    return { reason: 'same-build', explanation: `The program has not changed, ${STAYS_OPEN}` };
  } else if (outcome !== 'passed') {
    return outcome;
  } else if (needed === undefined) {
    return {
      reason: 'unknown-build',
      explanation: `The program is not known to have changed, ${STAYS_OPEN}`,
    };
  } else {
    retried.passed.push(bug.id);
  }
  return undefined;
}

async function retryEntry(run: Run, entry: KnownBug, retried: Retried): Promise<void> {
  const replayed = { steps: entry.steps, expected: entry };
  const outcome = await retry(run, replayed, { phase: 'retrying', entry }, 1, retried);
  if (outcome === 'passed') retried.stale.set(entry, 'Its steps pass.');
  else if (outcome !== 'shown' && outcome.reason === 'blocked') retried.stale.set(entry, outcome.explanation);
}

/** Replays listed bugs and those of earlier runs, to tell which are still there, which are fixed and which are back. */
export async function retryBugs(
  run: Run,
  bugs: BugTracker,
  stored: Bug[],
  entries: KnownBug[] = [],
): Promise<Retried> {
  const retried: Retried = { results: [], passed: [], stale: new Map() };
  const notRetried = new Map<number, NotRetried>();
  function note({ id, message }: Bug, why: Unverified | undefined): void {
    if (why) notRetried.set(id, { bug: id, message, ...why });
    else notRetried.delete(id);
    run.emit({ type: 'insights', insights: { notRetried: [...notRetried.values()] } });
  }
  const queue = [
    ...entries.map((entry) => () => retryEntry(run, entry, retried)),
    ...inTurn(stored).map((bug) => async () => note(bug, await retryBug(run, bugs, bug, retried))),
  ];
  if (queue.length === 0) return retried;

  run.emit({ type: 'phase', phase: 'retrying' });
  for (const bug of stored.filter(needsAWord)) note(bug, NO_TIME);
  const leftMs = run.schedule.allot('retrying');
  await run.dispatcher.feed(
    () => queue.shift()?.(),
    () => queue.length === 0 || leftMs() <= 0,
  );
  return retried;
}
