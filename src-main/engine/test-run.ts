import { handlerCoverage } from '../coverage/handler-coverage.ts';
import type { Bug } from '../model/bug.ts';
import type { Checkpoint, JournalEntry, RunInsights, RunSettings } from '../model/run.ts';
import type { StrategyMemory } from '../model/strategy.ts';
import { UserError } from '../model/user-error.ts';
import { createStrategy } from '../strategies/create-strategy.ts';
import type { BugStore } from './bug-store.ts';
import { BugTracker } from './bug-tracker.ts';
import type { Context } from './context.ts';
import { CoverageMeter } from './coverage-meter.ts';
import { Investigator } from './investigator.ts';
import { Mining } from './mining.ts';
import { conclude } from './phases/conclude.ts';
import { explore } from './phases/explore.ts';
import { retryBugs } from './phases/retry.ts';
import { startProgram } from './phases/start.ts';
import { test } from './phases/test.ts';
import { ReachMeter } from './reach-meter.ts';
import { type Run, withRun } from './run.ts';

export interface TestRequest {
  settings: RunSettings;
  store: BugStore;
  exploreAgain?: boolean | undefined;
  /** What a strategy saved last: in this run if it is resumed, or else in an earlier one. */
  memory?: StrategyMemory | undefined;
  /** What the run had done when it was cut short. */
  resumed?:
    { checkpoint: Checkpoint | undefined; journal: JournalEntry[]; insights: RunInsights } | undefined;
}

/** One run of `rummage test`, from the program's start to the last word on every bug. */
export async function testProgram(context: Context, request: TestRequest): Promise<void> {
  const { settings, store, memory, resumed } = request;
  const { checkpoint, journal = [], insights } = resumed ?? {};
  const { schedule, executor, emit } = context;

  const mining = new Mining(context);
  const started = await startProgram(context, () => !request.exploreAgain);
  const { program, build, model } = started;
  if (checkpoint?.build && checkpoint.build !== build) {
    throw new UserError('The program has changed since the run was cut short.', 'Start a new run.');
  }

  const earlierHits = [...(checkpoint?.hits ?? []), ...journal.flatMap(({ result }) => result.hits)];
  const bugs = new BugTracker({ ...context, store, build, model, setApart: insights?.setApart });
  const coverage = new CoverageMeter(context, program, mining, earlierHits);
  const reach = new ReachMeter(model.events, insights?.reach);

  function saveProgress({ tests }: Run) {
    emit({ type: 'model', explored: mining.join(started) });
    emit({ type: 'insights', insights: { reach: reach.reachIn(model, tests.isWithheld) } });
    return coverage.hits;
  }

  try {
    await withRun(context, started, [bugs, coverage, reach], async (run) => {
      const retried = await retryBugs(run, bugs, bugsToRetry(store, bugs, build));

      const explored = await explore(run, mining, checkpoint ? () => 0 : schedule.allot('exploring'));

      const strategy = createStrategy(settings.strategy, {
        ...{
          model,
          memory,
          resume: checkpoint !== undefined,
          seed: settings.seed,
          walkSize: settings.testSize,
        },
        ...{ design: explored.parsed.design, handlers: explored.handlers, first: explored.changed },
        explored: [...started.results, ...retried.splice(0), ...explored.results.splice(0)],
        isExcluded: run.tests.isWithheld,
        timeLeftMs: () => schedule.leftMs,
        capacity: executor.capacity,
      });
      const investigator = new Investigator(run, bugs);
      await test(run, { strategy, investigator, journal, saveProgress: () => saveProgress(run) });

      conclude(run, bugs, started.results[0]?.startState);
    });
  } finally {
    const files = await coverage.finish();
    emit({ type: 'handlers', handlers: handlerCoverage(mining.join(started).handlers, files) });
  }
}

/** An ignored bug is retried on a new build too, to claim its moved line before another bug is taken for it. */
function bugsToRetry(store: BugStore, bugs: BugTracker, build: string): Bug[] {
  const settled = new Set(store.judged().flatMap(({ id, reproductions }) => (reproductions > 0 ? [id] : [])));
  const isWorthIt = (bug: Bug) => !bug.ignored || (bug.build !== build && bug.kind === 'exception');
  return store
    .all()
    .filter((bug) => isWorthIt(bug) && !settled.has(bug.id) && !bugs.pending.has(bug.id))
    .filter(({ id, kind }) => kind !== 'state' || !store.evidence(id)?.finding.difference);
}
