import type { CoverageTotals } from '../coverage/coverage.ts';
import { Random } from '../model/random.ts';
import { coverageCurve } from './comparison/coverage-curve.ts';
import type { FaultRig } from './comparison/fault-rig.ts';
import type { Ground } from './comparison/ground.ts';
import { Judge } from './comparison/judge.ts';
import { runTrial, type TrialTest } from './comparison/trial.ts';

export interface ComparisonRequest {
  ground: Ground;
  rig: FaultRig;
  strategies: string[];
  seeds: number[];
  budgetMs: number;
  /** The time for the run of all pairs, which decides which faults are hard. */
  pairsBudgetMs: number;
  /** Judge only a sample of the faults that pairs find. Every strategy finds most, and each find takes time. */
  maxEasyFaults?: number;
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
  faults: { all: string[]; foundByPairs: string[]; judged: string[] };
  /** How many pairs ran, and whether that was all of them. */
  pairs: { tests: number; isComplete: boolean };
  outings: Outing[];
}

/** Runs each strategy on the reference for the same time, and plays its tests on the faulty programs. */
export async function compareStrategies(request: ComparisonRequest): Promise<Comparison> {
  const { ground, rig, strategies, seeds, budgetMs, maxEasyFaults = Infinity, onProgress } = request;
  const judge = new Judge(rig);

  async function judged(strategy: string, seed: number, ms: number, faults: string[]) {
    onProgress?.(`${strategy}, seed ${String(seed)}`);
    const reached = new Map<TrialTest, string[] | undefined>();
    const onTest = (test: TrialTest) => reached.set(test, rig.takeReached?.());
    const trial = await runTrial(ground, { strategy, seed, budgetMs: ms, options: { states: true }, onTest });
    return { trial, foundAtMs: await judge.detections(trial.tests, faults, reached) };
  }

  const pairs = await judged('pairs', 0, request.pairsBudgetMs, rig.faults);
  const foundByPairs = [...pairs.foundAtMs.keys()];
  const sample = new Random(1).shuffled(foundByPairs).slice(0, maxEasyFaults);
  const faults = rig.faults.filter((fault) => !pairs.foundAtMs.has(fault) || sample.includes(fault));

  const outings: Outing[] = [];
  // Seed by seed, so that a busy spell of the machine falls on all strategies alike.
  for (const seed of seeds) {
    for (const strategy of strategies) {
      const { trial, foundAtMs } = await judged(strategy, seed, budgetMs, faults);
      outings.push({
        strategy,
        seed,
        tests: trial.tests.length,
        inputs: trial.tests.reduce((sum, { result }) => sum + result.inputs, 0),
        foundAtMs: Object.fromEntries(foundAtMs),
        coverage: await coverageCurve(ground, trial, [budgetMs / 2, Infinity]),
      });
    }
  }
  return {
    budgetMs,
    faults: { all: rig.faults, foundByPairs, judged: faults },
    pairs: { tests: pairs.trial.tests.length, isComplete: pairs.trial.isExhausted },
    outings,
  };
}
