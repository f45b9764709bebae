import { loadBaseline } from '../../files/baseline-folder.ts';
import type { Bug } from '../../model/bug.ts';
import { UserError } from '../../model/user-error.ts';
import type { BugStore } from '../bug-store.ts';
import { BugTracker } from '../bug-tracker.ts';
import type { Context } from '../context.ts';
import { withModel } from '../explore-run.ts';
import { Investigator } from '../investigator.ts';
import { conclude } from '../phases/conclude.ts';
import { retryBugs } from '../phases/retry.ts';
import { startProgram } from '../phases/start.ts';
import { ReachMeter } from '../reach-meter.ts';
import { type Run, withRun } from '../run.ts';
import { untried } from '../shrink/investigation.ts';
import { baselineTests } from './baseline-tests.ts';
import { compareWithBaseline, isFromBaseline, recordBaseline, type StateContext } from './state-oracle.ts';

function stateContext({ executor, tests, schedule, emit }: Run, folder: string): StateContext {
  emit({ type: 'phase', phase: 'testing' });
  return {
    folder,
    schedule,
    workers: executor.capacity,
    run: (test) => tests.run(test, { phase: 'testing' }),
    onResult: (steps, result) => emit({ type: 'counted', origin: 'baseline', steps, result }),
  };
}

/** Records how the program behaves, for `compareProgram` to hold another build to. */
export function recordProgram(
  context: Context,
  request: { folder: string; seed: number; exploreAgain?: boolean },
) {
  return withModel(context, { ...request, part: 'exploring' }, async (run) => {
    const planned = baselineTests(run.model, run.tests.isWithheld, request.seed);
    const { tests, masked } = await recordBaseline(planned, stateContext(run, request.folder));
    if (tests > 0) return { tests, masked: masked.map(({ widget, property }) => `${widget}: ${property}`) };
    throw new UserError(
      'There was no time to run a test twice, so the baseline is empty.',
      'Give a larger budget.',
    );
  });
}

/** Runs a baseline's tests. A difference is a bug, and so is whatever else fails. */
export async function compareProgram(context: Context, store: BugStore, folder: string): Promise<void> {
  const baseline = loadBaseline(folder);
  const started = await startProgram(context, () => true);
  const bugs = new BugTracker({ ...context, ...started, store });
  const reach = new ReachMeter(started.model.events, undefined);
  const evidenceOf = ({ id, kind }: Bug) => (kind === 'state' ? store.evidence(id) : undefined);
  const accepted = store.all().flatMap((bug) => (bug.ignored && evidenceOf(bug)?.finding.difference) || []);

  await withRun(context, started, [bugs, reach], async (run) => {
    const { tests, failures } = await compareWithBaseline(baseline, accepted, stateContext(run, folder));
    for (const failure of failures) {
      const bug = bugs.record(failure);
      if (!bug) continue;
      bugs.pending.delete(bug.id);
      bugs.update(bug.id, { ...untried(failure), tries: 1, reproductions: 1 });
    }
    run.signal.throwIfAborted();
    if (tests < baseline.tests.length) {
      const explanation = `The comparison was cut short, after ${tests} of the baseline’s ${baseline.tests.length} tests. Give a larger budget.`;
      run.emit({ type: 'gap', gap: { reason: 'unfinished', explanation } });
    }

    const met = new Set(bugs.met.map(({ id }) => id));
    const unmet = store.all().filter((bug) => !bug.ignored && bug.status !== 'fixed' && !met.has(bug.id));
    const retried = await retryBugs(
      run,
      bugs,
      unmet.filter((bug) => isFromBaseline(baseline, evidenceOf(bug))),
    );
    await new Investigator(run, bugs).finish();
    conclude(run, bugs, reach, retried);
  });
}
