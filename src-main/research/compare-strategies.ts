import type { CoverageTotals } from '../model/coverage.ts';
import { coverageCurve } from './coverage-curve.ts';
import type { FaultyPrograms } from './faulty-programs.ts';
import type { ExperimentSetUp } from './experiment-set-up.ts';
import { FaultDetector } from './fault-detector.ts';
import { placesIn, type Reached } from './reached.ts';
import { runTrial, type TrialTest } from './trial.ts';

export interface ComparisonRequest {
  setUp: ExperimentSetUp;
  programs: FaultyPrograms;
  strategies: string[];
  seeds: number[];
  budgetMs: number;
  /** The time for the run of all pairs, which decides which faults are hard. */
  pairsBudgetMs: number;
  onProgress?: (text: string) => void;
}

/** One strategy with one seed. */
export interface SeedResult {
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
  seedResults: SeedResult[];
}

/** Runs each strategy on the reference for the same time, and plays its tests on the faulty programs. */
export async function compareStrategies(request: ComparisonRequest): Promise<Comparison> {
  const { setUp, programs, strategies, seeds, budgetMs, onProgress } = request;
  const detector = new FaultDetector(programs);

  async function measured(strategy: string, seed: number, ms: number) {
    onProgress?.(`${strategy}, seed ${String(seed)}`);
    const reached = programs.takeReached && new Map<TrialTest, Reached>();
    const onTest = (test: TrialTest) => reached?.set(test, placesIn(test, programs.takeReached?.()));
    const trial = await runTrial(setUp, { strategy, seed, budgetMs: ms, options: { states: true }, onTest });
    return { trial, foundAtMs: await detector.detections(trial.tests, reached) };
  }

  const pairs = await measured('pairs', 0, request.pairsBudgetMs);
  const seedResults: SeedResult[] = [];
  // Seed by seed, so that a busy spell of the machine falls on all strategies alike.
  for (const seed of seeds) {
    for (const strategy of strategies) {
      const { trial, foundAtMs } = await measured(strategy, seed, budgetMs);
      seedResults.push({
        strategy,
        seed,
        tests: trial.tests.length,
        inputs: trial.tests.reduce((sum, { result }) => sum + result.inputs, 0),
        foundAtMs: Object.fromEntries([...foundAtMs].filter(([, ms]) => ms <= budgetMs)),
        coverage: await coverageCurve(setUp, trial, [budgetMs / 2, budgetMs]),
      });
    }
  }
  return {
    budgetMs,
    faults: { all: programs.faults, foundByPairs: [...pairs.foundAtMs.keys()] },
    pairs: { tests: pairs.trial.tests.length, isComplete: pairs.trial.isExhausted },
    seedResults,
  };
}
