import { CodeCoverage } from '../../coverage/code-coverage.ts';
import type { CoverageTotals } from '../../coverage/coverage.ts';
import { JavaAnalyzer } from '../../coverage/java-analyzer.ts';
import type { Ground } from './ground.ts';
import type { Trial } from './trial.ts';

/** A trial's code coverage at each of some rising times. Empty where the program's runtime gives none. */
export async function coverageCurve(
  ground: Ground,
  trial: Trial,
  timesMs: number[],
): Promise<CoverageTotals[]> {
  if (ground.classPath.length === 0) return [];
  const coverage = new CodeCoverage(new JavaAnalyzer(ground));
  try {
    coverage.add(trial.startHits);
    const curve: CoverageTotals[] = [];
    for (const ms of timesMs) {
      for (const { atMs, result } of trial.tests) if (atMs <= ms) coverage.add(result.hits);
      curve.push(await coverage.totals());
    }
    return curve;
  } finally {
    coverage.close();
  }
}
