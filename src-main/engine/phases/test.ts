import type { Checkpoint, JournalEntry } from '../../model/run.ts';
import type { TestingStrategy } from '../../strategies/testing-strategy.ts';
import type { Investigator } from '../investigator.ts';
import { Journal } from '../journal.ts';
import { strategyTasks } from '../run-strategy.ts';
import type { Run } from '../run.ts';
import { throttled } from '../throttle.ts';

export interface Testing {
  strategy: TestingStrategy;
  investigator: Investigator;
  journal: JournalEntry[];
  /** Stores what a resumed run needs beside the checkpoint, and gives the coverage so far. */
  saveProgress(): Checkpoint['hits'];
}

/** Runs a strategy for the rest of the budget, while some workers shrink and confirm what it finds. */
export async function test(run: Run, testing: Testing): Promise<void> {
  const { build, model, tests, dispatcher, schedule, clock, emit } = run;
  const { strategy, investigator } = testing;
  const journal = new Journal(testing.journal);

  function checkpoint(): void {
    const { partitions, learned } = strategy.status();
    const heatMaps = new Map(
      partitions.flatMap(({ name }) => {
        const heatMap = strategy.heatMap(name);
        return heatMap ? [[name, heatMap] as const] : [];
      }),
    );
    emit({ type: 'insights', insights: { partitions, learnedRules: learned } });
    const state = { build, memory: strategy.save(), hits: testing.saveProgress() };
    emit({ type: 'checkpoint', checkpoint: state, journal: journal.unasked, heatMaps });
  }

  const checkpointNowAndThen = throttled(clock, checkpoint);
  const nextTest = strategyTasks({
    strategy,
    model,
    timeLeftMs: () => schedule.leftMs,
    run(planned) {
      const recalled = journal.take(planned.steps);
      if (recalled) model.absorb(recalled);
      return recalled
        ? Promise.resolve(recalled)
        : tests.run({ ...planned, failureFrame: true }, { phase: 'testing' });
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
