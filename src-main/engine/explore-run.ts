import type { BugStore } from './bug-store.ts';
import { BugTracker } from './bug-tracker.ts';
import type { Context } from './context.ts';
import { Investigator } from './investigator.ts';
import { Mining } from './mining.ts';
import { conclude } from './phases/conclude.ts';
import { type Exploration, explore } from './phases/explore.ts';
import { startProgram } from './phases/start.ts';
import { ReachMeter } from './reach-meter.ts';
import { type Run, withRun } from './run.ts';
import type { TestObserver } from './test-runner.ts';

/** Explores afresh, or goes on with a model that an earlier budget cut short. What fails meanwhile is a bug. */
export async function exploreProgram(context: Context, store: BugStore, exploreAgain = false): Promise<void> {
  const { schedule, emit } = context;
  const mining = new Mining(context);
  const started = await startProgram(context, (stored) => !stored.complete && !exploreAgain);
  const { build, model } = started;
  const bugs = new BugTracker({ ...context, store, build, model });
  const reach = new ReachMeter(model.events, undefined);

  await withRun(context, started, [bugs, reach], async (run) => {
    try {
      await explore(run, mining, schedule.allot('everything'), ({ origin, steps }, result) => {
        emit({ type: 'counted', origin, steps, result });
      });
      await new Investigator(run, bugs).finish();
      conclude(run, bugs, reach);
    } finally {
      emit({ type: 'model', explored: mining.join(started) });
    }
  });
}

/** For work that needs the model and keeps no bugs. It explores only if the store has no model of this build. */
export async function withModel<Result>(
  context: Context,
  { exploreAgain = false, part }: { exploreAgain?: boolean | undefined; part: 'exploring' | 'modelling' },
  work: (run: Run, explored: Exploration) => Promise<Result> | Result,
): Promise<Result> {
  const mining = new Mining(context);
  const started = await startProgram(context, () => !exploreAgain);
  const failures: TestObserver = {
    hear({ result }) {
      for (const { message } of result.findings) {
        context.emit({ type: 'notice', text: `The program failed. "rummage test" would report: ${message}` });
      }
    },
  };
  return withRun(context, started, [failures], async (run) => {
    return work(run, await explore(run, mining, context.schedule.allot(part)));
  });
}
