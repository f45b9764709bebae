import type { Checkpoint, JournalEntry, RunSettings } from '../../model/run.ts';
import type { StrategyMemory } from '../../model/strategy.ts';
import { createStrategy } from '../../strategies/create-strategy.ts';
import type { BugTracker } from '../bug-tracker.ts';
import type { CheckMeter } from '../check-meter.ts';
import type { CoverageMeter } from '../coverage-meter.ts';
import { Investigator } from '../investigator.ts';
import { Journal } from '../journal.ts';
import type { Mining } from '../mining.ts';
import type { ReachMeter } from '../reach-meter.ts';
import { strategyTasks } from '../run-strategy.ts';
import type { Run } from '../run.ts';
import { throttled } from '../throttle.ts';
import type { Exploration } from './explore.ts';

export interface StrategyRequest {
  settings: RunSettings;
  /** What a strategy saved last: in this run if it is resumed, or else in an earlier one. */
  memory?: StrategyMemory | undefined;
  /** What a resumed run had done. */
  checkpoint?: Checkpoint | undefined;
  journal?: JournalEntry[];
}

interface Records {
  bugs: BugTracker;
  coverage: CoverageMeter;
  reach: ReachMeter;
  checks: CheckMeter;
  mining: Mining;
}

export function strategyFor(
  { model, tests, schedule, executor }: Run,
  request: StrategyRequest,
  explored: Exploration,
) {
  const { strategy, seed, testSize } = request.settings;
  return createStrategy(strategy, {
    model,
    seed,
    walkSize: testSize,
    memory: request.memory,
    resume: request.checkpoint !== undefined,
    design: explored.parsed.design,
    handlers: explored.handlers,
    first: explored.changed,
    // They are large, and a run may last all night.
    explored: explored.results.splice(0),
    explorer: explored.explorer,
    isExcluded: tests.isWithheld,
    timeLeftMs: () => schedule.leftMs,
    capacity: executor.capacity,
  });
}

/** Runs a strategy for the rest of the budget, while some workers shrink and confirm what it finds. */
export async function test(
  run: Run,
  request: StrategyRequest,
  explored: Exploration,
  records: Records,
): Promise<void> {
  const { build, model, tests, dispatcher, schedule, clock, emit } = run;
  const strategy = strategyFor(run, request, explored);
  const investigator = new Investigator(run, records.bugs);
  const journal = new Journal(request.journal ?? []);

  function checkpoint(): void {
    const { partitions, learned } = strategy.status();
    const heatMaps = new Map(
      partitions.flatMap(({ name }) => {
        const heatMap = strategy.heatMap(name);
        return heatMap ? [[name, heatMap] as const] : [];
      }),
    );
    emit({ type: 'model', explored: records.mining.join(run) });
    emit({
      type: 'insights',
      insights: {
        partitions,
        learnedRules: learned,
        reach: records.reach.reachOf(run),
        checks: records.checks.summaries,
      },
    });
    const state = { build, memory: strategy.save(), hits: records.coverage.hits };
    emit({ type: 'checkpoint', checkpoint: state, journal: journal.unasked, heatMaps });
  }

  const checkpointNowAndThen = throttled(clock, checkpoint);
  const nextTest = strategyTasks({
    strategy,
    model,
    starts: tests.starts,
    timeLeftMs: () => investigator.msForTests,
    run(planned) {
      const recalled = journal.take(planned.steps);
      if (recalled) model.absorb(recalled);
      return recalled
        ? Promise.resolve(recalled)
        : tests.run(
            { ...planned, failureFrame: true, weave: records.checks.weaving() },
            { phase: 'testing' },
          );
    },
    onResult({ origin, steps }, result) {
      if (!journal.holds(result)) emit({ type: 'counted', origin, steps, result, journaled: true });
      checkpointNowAndThen();
    },
  });

  emit({ type: 'phase', phase: 'testing' });
  checkpoint();
  try {
    await dispatcher.feed(
      () => investigator.nextAlongsideTests() ?? nextTest() ?? investigator.next(),
      () => schedule.leftMs <= 0,
    );
    await investigator.finish();
  } finally {
    // A stopped run must not hear a result after its last checkpoint.
    await dispatcher.close();
    checkpoint();
  }
}
