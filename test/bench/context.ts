// Tables II to IV of the context paper, at equal time, with the stronger context strategy beside them.
// Options: --quick, --seconds=N, --seeds=N and --programs=A,B.
import { tmpdir } from 'node:os';
import { MAIN_WINDOW } from '../../src-main/model/event.ts';
import { DEFAULT_ORACLES } from '../../src-main/model/finding.ts';
import { programFrom } from '../../src-main/model/program.ts';
import { coverageCurve } from '../../src-main/research/coverage-curve.ts';
import { prepareExperiment, type ExperimentSetUp } from '../../src-main/research/experiment-set-up.ts';
import { mean } from '../../src-main/research/strategy-means.ts';
import { runTrial } from '../../src-main/research/trial.ts';
import { benchOption, benchSeeds, onEachCore, printTable } from '../support/benchmark.ts';
import { jdkDemo } from '../support/swing-programs.ts';

const quick = process.argv.includes('--quick');
const names =
  benchOption('programs')?.split(',') ?? (quick ? ['Notepad'] : ['SwingSet2', 'Stylepad', 'Notepad']);
const seeds = benchSeeds();
/** The paper's minute holds 15 tests, and this time a few more. */
const budgetMs = 1000 * Number(benchOption('seconds') ?? 5);

const EXPERIMENTS = [
  { table: 'II', strategy: 'walk-black-box', walkSize: 2, whole: false },
  { table: 'II', strategy: 'walk-black-box', walkSize: 3, whole: false },
  { table: 'III', strategy: 'walk-shared', walkSize: 2, whole: false },
  { table: 'III', strategy: 'walk-shared', walkSize: 3, whole: false },
  { table: '', strategy: 'walk-shared', walkSize: 3, whole: true },
  { table: 'IV', strategy: 'walk', walkSize: 3, whole: true },
  { table: '', strategy: 'context', walkSize: undefined, whole: true },
];

function mainWindowOf(setUp: ExperimentSetUp): ExperimentSetUp {
  const main = new Set(setUp.model.events.filter(({ window }) => window === MAIN_WINDOW).map(({ id }) => id));
  return { ...setUp, isExcluded: (id) => !main.has(id) };
}

await onEachCore(names.map(jdkDemo), async ({ name, command, source }) => {
  const settings = {
    program: programFrom(command, tmpdir()),
    setUp: [],
    oracles: DEFAULT_ORACLES,
    coverage: true,
  };
  const setUp = await prepareExperiment({ settings, source: source(), exploreMs: 40_000 });
  const outcomes = [];
  for (const seed of seeds) {
    for (const experiment of EXPERIMENTS) {
      const trial = await runTrial(experiment.whole ? setUp : mainWindowOf(setUp), {
        ...experiment,
        seed,
        budgetMs,
        // Exploring has operated the dropped widgets, so the walks spend no time on them. Its coverage is not counted.
      });
      for (const totals of await coverageCurve(setUp, trial, [Infinity]))
        outcomes.push({ experiment, totals, tests: trial.tests.length });
    }
  }
  const rows = [...Map.groupBy(outcomes, ({ experiment }) => experiment)].map(([experiment, own]) => {
    const shares = (['methods', 'lines', 'branches'] as const).map((measure) => {
      const percents = own.map(({ totals }) => (100 * totals[measure].covered) / totals[measure].total);
      return `${mean(percents).toFixed(1)} (${Math.min(...percents).toFixed(0)}–${Math.max(...percents).toFixed(0)})`;
    });
    const { table, strategy, walkSize = '–', whole } = experiment;
    return [
      table,
      strategy,
      whole ? 'all' : 'main',
      walkSize,
      mean(own.map(({ tests }) => tests)).toFixed(0),
      ...shares,
    ];
  });
  console.log(
    `### ${name}\n\nMeans and ranges over ${seeds.length} seeds, each of ${budgetMs / 1000} s on one worker.\n`,
  );
  printTable([
    ['Table', 'Strategy', 'Windows', 'Test size', 'Tests', 'Methods %', 'Lines %', 'Branches %'],
    ...rows,
  ]);
});
