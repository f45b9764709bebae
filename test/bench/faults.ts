// Which strategy finds the most faults seeded in real programs, in the same time.
// Options: --quick, --seconds=N, --seeds=N, --programs=A,B and --strategies=a,b.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, matchesGlob } from 'node:path';
import { compareStrategies, type Comparison } from '../../src-main/research/compare-strategies.ts';
import { prepareExperiment } from '../../src-main/research/experiment-set-up.ts';
import {
  faultCounts,
  mean,
  pairsInWords,
  strategyMeans,
  meansTable,
  type StrategyMeans,
} from '../../src-main/research/strategy-means.ts';
import { benchOption, benchSeeds, onEachCore, printTable } from '../support/benchmark.ts';
import { SeededProgram, type LoadedProject } from './faults/seeded-program.ts';
import { HELD_OUT, SUBJECTS } from './faults/subjects.ts';

const quick = process.argv.includes('--quick');
const programs =
  benchOption('programs')?.split(',') ?? (quick ? ['Notepad'] : SUBJECTS.map(({ name }) => name));
const strategies = benchOption('strategies')?.split(',') ?? [
  'monkey',
  'pairs',
  'paths',
  'longer-paths',
  'arrays',
  'walk',
  'adaptive',
];
const seeds = benchSeeds();
const budgetMs = 1000 * Number(benchOption('seconds') ?? 6);
const SIZES = {
  exploreMs: 60_000,
  pairsBudgetMs: quick ? 20_000 : 60_000,
};

async function compareOn(subject: LoadedProject): Promise<Comparison> {
  const folder = mkdtempSync(join(tmpdir(), 'rummage-faults-'));
  const programs = await SeededProgram.build(subject, folder);
  try {
    const setUp = await prepareExperiment({
      ...SIZES,
      settings: programs.settings,
      source: subject.source(),
      designText: subject.design,
    });
    // Coverage is of the packages that shownFaults the faults.
    setUp.sourceFiles = setUp.sourceFiles?.filter((file) => matchesGlob(file, subject.files));
    const onProgress = (text: string) =>
      console.error(`${process.uptime().toFixed(0)} s  ${subject.name}: ${text}`);
    return await compareStrategies({ ...SIZES, setUp, programs, strategies, seeds, budgetMs, onProgress });
  } finally {
    await programs.close();
    rmSync(folder, { recursive: true });
  }
}

function printProgram(name: string, comparison: Comparison) {
  console.log(`### ${name}${name === HELD_OUT ? ' (held out)' : ''}\n\n${pairsInWords(comparison)}\n`);
  printTable(meansTable(strategyMeans(comparison), faultCounts(comparison)));
}

/** Counts are summed over the programs, and line coverage is their mean. */
function printTotals(comparisons: Comparison[]) {
  const total = (values: number[]) => values.reduce((sum, value) => sum + value, 0);
  const rows = [...Map.groupBy(comparisons.flatMap(strategyMeans), ({ strategy }) => strategy)].map(
    ([strategy, own]) => {
      const column = (key: Exclude<keyof StrategyMeans, 'strategy'>) => own.flatMap((row) => row[key] ?? []);
      const counts = (['tests', 'inputs', 'found', 'foundAtHalfTime', 'hardFound'] as const).map((key) => [
        key,
        total(column(key)),
      ]);
      const shares = (['lines', 'linesAtHalfTime'] as const).map((key) => [key, mean(column(key))]);
      return { strategy, ...Object.fromEntries([...counts, ...shares]) } as StrategyMeans;
    },
  );
  const sizes = comparisons.map(faultCounts);
  console.log('### All but the held-out program\n');
  printTable(
    meansTable(rows, { all: total(sizes.map((s) => s.all)), hard: total(sizes.map((s) => s.hard)) }),
  );
}

console.log(`Means over ${seeds.length} seeds, each of ${budgetMs / 1000} s on one worker.\n`);
const results = new Map<string, Comparison>();
await onEachCore(
  SUBJECTS.filter(({ name }) => programs.includes(name)),
  async (subject) => {
    const comparison = await compareOn(subject);
    results.set(subject.name, comparison);
    printProgram(subject.name, comparison);
  },
);
results.delete(HELD_OUT);
if (results.size > 1) printTotals([...results.values()]);
