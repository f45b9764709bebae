import type { ModelBuilder } from '../model/model-builder.ts';
import type { GuiState } from '../model/test.ts';
import type { Context } from './context.ts';
import { Dispatcher } from './dispatcher.ts';
import type { StartedProgram } from './phases/start.ts';
import { type TestObserver, TestRunner } from './test-runner.ts';

/** What every phase after the start works with. */
export interface Run extends Readonly<Context> {
  readonly build: string;
  readonly model: ModelBuilder;
  /** The program's first screen. */
  readonly startState: GuiState | undefined;
  readonly tests: TestRunner;
  readonly dispatcher: Dispatcher;
}

/** Carries out a run's phases. The observers hear every test, and no test outlives the phases. */
export async function withRun<Result>(
  context: Context,
  { build, model, results }: Pick<Run, 'build' | 'model'> & Pick<StartedProgram, 'results'>,
  observers: TestObserver[],
  phases: (run: Run) => Promise<Result>,
): Promise<Result> {
  const dispatcher = new Dispatcher(context.executor, context.clock, context.signal);
  const signal = AbortSignal.any([dispatcher.signal, context.schedule.cutOff]);
  const tests = new TestRunner(context, model, observers, signal);
  try {
    for (const result of results) tests.hear({ phase: 'starting', steps: [], result });
    return await phases({ ...context, build, model, startState: results[0]?.startState, tests, dispatcher });
  } finally {
    await dispatcher.close();
  }
}
