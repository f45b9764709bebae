import { loadBaseline } from '../../files/baseline-folder.ts';
import type { Bug } from '../../model/bug.ts';
import type { RunSettings } from '../../model/run.ts';
import type { TestCase } from '../../model/test.ts';
import { UserError } from '../../model/user-error.ts';
import type { BugStore } from '../bug-store.ts';
import { BugTracker } from '../bug-tracker.ts';
import type { Context } from '../context.ts';
import { withModel } from '../explore-run.ts';
import { Investigator } from '../investigator.ts';
import { conclude } from '../phases/conclude.ts';
import { retryBugs } from '../phases/retry.ts';
import { startProgram } from '../phases/start.ts';
import { strategyFor } from '../phases/test.ts';
import { ReachMeter } from '../reach-meter.ts';
import { type Run, withRun } from '../run.ts';
import { untried } from '../shrink/investigation.ts';
import { BaselineTests } from './baseline-tests.ts';
import { type OpenReference, shrinkDifferences } from './shrink-difference.ts';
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
  request: { folder: string; settings: RunSettings; exploreAgain?: boolean },
) {
  return withModel(context, { ...request, part: 'exploring' }, async (run, explored) => {
    const planned = new BaselineTests(strategyFor(run, request, explored), run.model);
    const plain = stateContext(run, request.folder);
    async function runAndTell(test: TestCase) {
      const result = await plain.run(test);
      planned.hear(test.steps, result);
      return result;
    }
    const { command, folder } = run.settings.program;
    const reference = { command, folder, build: (await run.executor.describe()).build };
    const { tests, masked } = await recordBaseline(planned, { ...plain, run: runAndTell }, reference);
    if (tests > 0) return { tests, masked: masked.map(({ widget, property }) => `${widget}: ${property}`) };
    throw new UserError(
      'There was no time to run a test twice, so the baseline is empty.',
      'Give a larger budget.',
    );
  });
}

/** Runs a baseline's tests. A difference is a bug, and so is whatever else fails. */
export async function compareProgram(
  context: Context,
  store: BugStore,
  folder: string,
  openReference: OpenReference,
): Promise<void> {
  const baseline = loadBaseline(folder);
  const started = await startProgram(context, () => true);
  const bugs = new BugTracker({ ...context, ...started, store });
  const reach = new ReachMeter(started.model.events, undefined);
  const evidenceOf = ({ id, kind }: Bug) => (kind === 'state' ? store.evidence(id) : undefined);
  const accepted = store.all().flatMap((bug) => (bug.ignored && evidenceOf(bug)?.finding.difference) || []);

  await withRun(context, started, [bugs, reach], async (run) => {
    const { tests, failures } = await compareWithBaseline(baseline, accepted, stateContext(run, folder));
    for (const failure of await shrinkDifferences(run, baseline, failures, openReference)) {
      const bug = bugs.record(failure);
      if (!bug) continue;
      // What is expected holds for these steps only, so those of an earlier comparison must go.
      bugs.distrustSteps(bug.id);
      bugs.pending.delete(bug.id);
      bugs.update(bug.id, { ...untried(failure, failure.minimal), tries: 1, reproductions: 1 });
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
