import type { Executor } from '../model/executor.ts';
import type { ModelBuilder } from '../model/model-builder.ts';
import type { Proposal, Strategy } from '../model/strategy.ts';
import { type TestCase, type TestOptions, type TestResult } from '../model/test.ts';
import { systemClock } from './clock.ts';
import { Dispatcher, type TaskSource } from './dispatcher.ts';
import { StartTimes } from './start-times.ts';

export interface StrategyRun<P extends Proposal> {
  strategy: Strategy<P>;
  model: ModelBuilder;
  /** Runs a test, and has the model absorb its result. Gives nothing if the test was abandoned. */
  run(test: TestCase): Promise<TestResult | undefined>;
  /** Tests end with the step that is under way when this reaches nought. */
  timeLeftMs(): number;
  starts: Pick<StartTimes, 'usualMs'>;
  options?: TestOptions | undefined;
  /** Called once the strategy has heard the result. */
  onResult?: ((proposal: P, result: TestResult) => void) | undefined;
}

/** A strategy's tests as tasks. None is begun that would have no time for a step after its start. */
export function strategyTasks<P extends Proposal>(given: StrategyRun<P>): TaskSource {
  const { strategy, model, options, starts } = given;

  async function perform(proposal: P): Promise<void> {
    const limitMs = Math.min(given.timeLeftMs(), proposal.options?.timeLimitMs ?? Infinity);
    const timeLimitMs = Number.isFinite(limitMs) ? limitMs : undefined;
    const steps = model.plan(proposal.steps);
    const result = await given.run({ ...options, ...proposal.options, timeLimitMs, steps });
    if (!result) return;
    strategy.hear(proposal, result);
    given.onResult?.(proposal, result);
  }

  return () => {
    const proposal = given.timeLeftMs() > starts.usualMs ? strategy.next() : undefined;
    return proposal && perform(proposal);
  };
}

interface BareRun<P extends Proposal> extends Omit<StrategyRun<P>, 'run' | 'timeLeftMs' | 'starts'> {
  executor: Executor;
  /** In `Date.now()` time. */
  deadline: number;
}

/** Runs a strategy by itself, with no bugs and no record, until it has no more tests or time is up. */
export async function runStrategy<P extends Proposal>({ executor, deadline, ...rest }: BareRun<P>) {
  const dispatcher = new Dispatcher(executor, systemClock, new AbortController().signal);
  const starts = new StartTimes();
  async function run(test: TestCase): Promise<TestResult> {
    const result = await executor.run(test, dispatcher.signal);
    rest.model.absorb(result);
    starts.add(result);
    return result;
  }
  try {
    await dispatcher.drain(strategyTasks({ ...rest, run, starts, timeLeftMs: () => deadline - Date.now() }));
  } finally {
    await dispatcher.close();
  }
}
