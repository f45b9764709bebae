import { ModelBuilder } from '../model/model-builder.ts';
import type { PlannedStep, ProbeHits, TestOptions, TestResult } from '../model/test.ts';
import { runStrategy } from '../engine/run-strategy.ts';
import type { Strategy } from '../model/strategy.ts';
import { createStrategy } from '../strategies/create-strategy.ts';
import type { StrategyContext, StrategyStatus } from '../strategies/testing-strategy.ts';
import { withWorker } from '../workers/open-workers.ts';
import type { ExperimentSetUp } from './experiment-set-up.ts';

export interface TrialTest {
  origin: string;
  steps: PlannedStep[];
  result: TestResult;
  /** When it finished, from the start of the trial. */
  atMs: number;
}

/** One strategy's run with one seed. */
export interface Trial {
  tests: TrialTest[];
  /** What the program covers just by starting. */
  startHits: ProbeHits[];
  status: StrategyStatus;
  /** Whether the strategy ran out of tests before it ran out of time. */
  isExhausted: boolean;
}

export interface TrialRequest extends Pick<StrategyContext, 'seed' | 'walkSize'> {
  strategy: string;
  budgetMs: number;
  options?: TestOptions;
  onTest?: (test: TrialTest) => void;
}

/** The first restarts of a process are slow, and would take much of a short trial. */
const WARM_UP_STARTS = 3;

/** When a test had finished its performed step of this index, or its start for -1. */
export function timeOf({ atMs, result }: TrialTest, index: number): number {
  return result.performed.slice(index + 1).reduce((ms, later) => ms - later.ms, atMs);
}

/** A run drops the test that is under way at its deadline. Here that would cost a large part of the trial. */
function endingAt(deadline: number, strategy: Strategy): Strategy {
  return {
    next() {
      const leftMs = deadline - Date.now();
      const proposal = leftMs > 0 ? strategy.next() : undefined;
      const timeLimitMs = Math.min(leftMs, proposal?.options?.timeLimitMs ?? Infinity);
      return proposal && Object.assign(proposal, { options: { ...proposal.options, timeLimitMs } });
    },
    hear: (proposal, result) => strategy.hear(proposal, result),
  };
}

/** Runs a strategy on a worker of its own. The clock starts once the program is up. */
export function runTrial(setUp: ExperimentSetUp, request: TrialRequest): Promise<Trial> {
  const { strategy: name, budgetMs, options, onTest, ...rest } = request;
  return withWorker(setUp.settings, async (worker) => {
    const startHits: ProbeHits[] = [];
    for (let start = 0; start < WARM_UP_STARTS; start++)
      startHits.push(...(await worker.run({ steps: [] })).hits);
    const model = new ModelBuilder(setUp.model);
    const began = Date.now();
    const deadline = began + budgetMs;
    const { design, isExcluded, handlers, memory } = setUp;
    const strategy = createStrategy(name, {
      design,
      isExcluded,
      handlers,
      memory,
      model,
      timeLeftMs: () => deadline - Date.now(),
      capacity: 1,
      ...rest,
    });
    const tests: TrialTest[] = [];
    await runStrategy({
      ...{ strategy: endingAt(deadline, strategy), model, deadline: Infinity, options, executor: worker },
      onResult({ origin, steps }, result) {
        const test = { origin, steps: model.plan(steps), result, atMs: Date.now() - began };
        tests.push(test);
        onTest?.(test);
      },
    });
    const status = strategy.status();
    return { tests, startHits, status, isExhausted: status.tests?.left === 0 };
  });
}
