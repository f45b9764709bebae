import { isOnlyAMessage } from '../bugs/error-box.ts';
import { lowReachGap } from '../bugs/minimum-reach.ts';
import { handlerCoverage } from '../coverage/handler-coverage.ts';
import type { RunInsights } from '../model/run.ts';
import { UserError } from '../model/user-error.ts';
import { AdviceList } from './advice-list.ts';
import type { BugStore } from './bug-store.ts';
import { BugTracker } from './bug-tracker.ts';
import { CheckMeter } from './check-meter.ts';
import type { Context } from './context.ts';
import { CoverageMeter } from './coverage-meter.ts';
import { Mining } from './mining.ts';
import { conclude } from './phases/conclude.ts';
import { explore } from './phases/explore.ts';
import { bugsToRetry, retryBugs } from './phases/retry.ts';
import { startProgram } from './phases/start.ts';
import { type StrategyRequest, test } from './phases/test.ts';
import { ReachMeter } from './reach-meter.ts';
import { withRun } from './run.ts';

export interface TestRequest extends StrategyRequest {
  store: BugStore;
  exploreAgain?: boolean | undefined;
  /** What a resumed run had found out. */
  insights?: RunInsights;
}

/** One run of `rummage test`, from the program's start to the last word on every bug. */
export async function testProgram(context: Context, request: TestRequest): Promise<void> {
  const { store, checkpoint, journal = [], insights } = request;
  const { schedule, emit } = context;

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
  const checks = new CheckMeter(model, request.settings.seed, insights?.checks);
  const advice = new AdviceList(emit, insights?.advice);

  try {
    await withRun(context, started, [bugs, coverage, reach, checks, advice], async (run) => {
      const retried = await retryBugs(run, bugs, bugsToRetry(run, store, bugs), run.knownBugs);
      const explored = await explore(run, mining, checkpoint ? () => 0 : schedule.allot('exploring'));
      if (!model.complete || !isOnlyAMessage(model.snapshot())) {
        const earlier = [...started.results, ...retried.results.splice(0), ...explored.results.splice(0)];
        await test(
          run,
          request,
          { ...explored, results: earlier },
          { bugs, coverage, reach, checks, mining },
        );
      }
      for (const gap of checks.gaps(context.settings.oracles.properties)) emit({ type: 'gap', gap });
      conclude(run, bugs, reach, retried);
      const gap = lowReachGap(reach.reachOf(run), explored.parsed.design.minimumReach);
      if (gap) emit({ type: 'gap', gap });
    });
  } finally {
    const files = await coverage.finish();
    emit({ type: 'handlers', handlers: handlerCoverage(mining.join(started).handlers, files) });
  }
}
