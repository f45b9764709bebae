import { setMaxListeners } from 'node:events';
import type { ModelBuilder } from '../model/model-builder.ts';
import type { TestOptions, TestResult } from '../model/test.ts';
import type { Executor } from '../model/executor.ts';
import type { Pause } from './pause.ts';
import type { Proposal, Strategy } from '../model/strategy.ts';

/** How often the deadline, a pause and the executor's capacity are looked at while no result arrives. */
const TICK_MS = 100;
/** Tests are asked to stop this long before the deadline, to leave time for their last step. */
const WIND_DOWN_MS = 300;

export interface StrategyRun<P extends Proposal> {
  strategy: Strategy<P>;
  executor: Executor;
  model: ModelBuilder;
  /** In `Date.now()` time. A pause during the run moves it. Tests still running then are dropped. */
  deadline: number;
  signal?: AbortSignal;
  options?: TestOptions;
  pause?: Pause;
  onResult?(proposal: P, result: TestResult): void;
}

/** Keeps the executor busy with a strategy's tests until it has no more, time is up, or the run is stopped. */
export async function runStrategy<P extends Proposal>(run: StrategyRun<P>): Promise<void> {
  const { strategy, executor, model, pause } = run;
  const pausedBefore = pause?.totalMs ?? 0;
  const finished = new AbortController();
  const signal = AbortSignal.any([finished.signal, ...(run.signal ? [run.signal] : [])]);
  setMaxListeners(0, signal);
  const running = new Set<Promise<void>>();
  let wake = Promise.withResolvers<undefined>();
  let failure: { error: unknown } | undefined;

  const timeLeft = () => run.deadline + (pause?.totalMs ?? 0) - pausedBefore - Date.now();

  function start(proposal: P): void {
    const limit = Number.isFinite(run.deadline) ? { timeLimitMs: timeLeft() - WIND_DOWN_MS } : {};
    const test = { ...limit, ...run.options, ...proposal.options, steps: model.plan(proposal.steps) };
    const task = executor
      .run(test, signal)
      .then((result) => {
        model.absorb(result);
        strategy.hear(proposal, result);
        run.onResult?.(proposal, result);
      })
      .catch((error: unknown) => {
        if (!signal.aborted) failure ??= { error };
      })
      .finally(() => {
        running.delete(task);
        wake.resolve(undefined);
      });
    running.add(task);
  }

  /** False once the strategy has nothing left and nothing to hear. */
  function fill(): boolean {
    while (!pause?.paused && running.size < executor.capacity) {
      const proposal = timeLeft() > WIND_DOWN_MS ? strategy.next() : undefined;
      if (!proposal) return running.size > 0;
      start(proposal);
    }
    return true;
  }

  const ticker = setInterval(() => {
    wake.resolve(undefined);
  }, TICK_MS);
  try {
    while (!signal.aborted && !failure && timeLeft() > 0 && fill()) {
      await wake.promise;
      wake = Promise.withResolvers();
    }
  } finally {
    clearInterval(ticker);
    finished.abort();
    await Promise.all(running);
  }
  if (failure) throw failure.error;
}
