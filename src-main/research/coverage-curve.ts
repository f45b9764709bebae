import { CodeCoverage } from '../coverage/code-coverage.ts';
import type { CoverageTotals } from '../model/coverage.ts';
import { openCoverageAnalyzer } from '../workers/open-coverage-analyzer.ts';
import type { ExperimentSetUp } from './experiment-set-up.ts';
import { timeOf, type Trial } from './trial.ts';

/** A trial's code coverage at each of some rising times. Empty where the program's runtime gives none. */
export async function coverageCurve(
  setUp: ExperimentSetUp,
  trial: Trial,
  timesMs: number[],
): Promise<CoverageTotals[]> {
  const analyzer = openCoverageAnalyzer(setUp.info, setUp.sourceFiles);
  if (!analyzer) return [];
  const coverage = new CodeCoverage(analyzer);
  try {
    coverage.add(trial.startHits);
    const curve: CoverageTotals[] = [];
    for (const ms of timesMs) {
      for (const test of trial.tests)
        coverage.add(test.result.hits.filter(({ after = -1 }) => timeOf(test, after) <= ms));
      curve.push(await coverage.totals());
    }
    return curve;
  } finally {
    coverage.close();
  }
}
