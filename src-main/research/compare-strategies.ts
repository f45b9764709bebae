import type { CoverageTotals } from '../model/coverage.ts';
import { coverageCurve } from './coverage-curve.ts';
import type { FaultRig } from './fault-rig.ts';
import type { Ground } from './ground.ts';
import { Judge } from './judge.ts';
import { placesIn, type Reached } from './reached.ts';
import { runTrial, type TrialTest } from './trial.ts';

export interface ComparisonRequest {
  ground: Ground;
  rig: FaultRig;
  strategies: string[];
  seeds: number[];
  budgetMs: number;
  /** The time for the run of all pairs, which decides which faults are hard. */
  pairsBudgetMs: number;
  onProgress?: (text: string) => void;
}

/** One strategy with one seed. */
export interface Outing {
  strategy: string;
  seed: number;
  tests: number;
  inputs: number;
  foundAtMs: Record<string, number>;
  /** At half time and at the end. Empty without code coverage. */
  coverage: CoverageTotals[];
}

export interface Comparison {
  budgetMs: number;
  faults: { all: string[]; foundByPairs: string[] };
  /** How many pairs ran, and whether that was all of them. */
  pairs: { tests: number; isComplete: boolean };
  outings: Outing[];
}

/** Runs each strategy on the reference for the same time, and plays its tests on the faulty programs. */
export async function compareStrategies(request: ComparisonRequest): Promise<Comparison> {
  const { ground, rig, strategies, seeds, budgetMs, onProgress } = request;
  const judge = new Judge(rig);

  async function judged(strategy: string, seed: number, ms: number) {
    onProgress?.(`${strategy}, seed ${String(seed)}`);
    const reached = rig.takeReached && new Map<TrialTest, Reached>();
    const onTest = (test: TrialTest) => reached?.set(test, placesIn(test, rig.takeReached?.()));
    const trial = await runTrial(ground, { strategy, seed, budgetMs: ms, options: { states: true }, onTest });
    return { trial, foundAtMs: await judge.detections(trial.tests, reached) };
  }

  const pairs = await judged('pairs', 0, request.pairsBudgetMs);
  const outings: Outing[] = [];
  // Seed by seed, so that a busy spell of the machine falls on all strategies alike.
  for (const seed of seeds) {
    for (const strategy of strategies) {
      const { trial, foundAtMs } = await judged(strategy, seed, budgetMs);
      outings.push({
        strategy,
        seed,
        tests: trial.tests.length,
        inputs: trial.tests.reduce((sum, { result }) => sum + result.inputs, 0),
        foundAtMs: Object.fromEntries([...foundAtMs].filter(([, ms]) => ms <= budgetMs)),
        coverage: await coverageCurve(ground, trial, [budgetMs / 2, budgetMs]),
      });
    }
  }
  return {
    budgetMs,
    faults: { all: rig.faults, foundByPairs: [...pairs.foundAtMs.keys()] },
    pairs: { tests: pairs.trial.tests.length, isComplete: pairs.trial.isExhausted },
    outings,
  };
}
