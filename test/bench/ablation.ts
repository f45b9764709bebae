// What each part of the default strategy adds: it is switched off in turn, on simulated programs.
import { mean } from '../../src-main/research/strategy-means.ts';
import { TUNING } from '../../src-main/strategies/knowledge/tuning.ts';
import { benchOption, printTable } from '../support/benchmark.ts';
import { simulateBudget } from '../support/simulated-run.ts';
import { SIMULATED_PROGRAMS } from './ablation/programs.ts';

const SEEDS = Number(benchOption('seeds') ?? (process.argv.includes('--quick') ? 2 : 10));
const BUDGET_MS = 1000 * Number(benchOption('seconds') ?? 60);
const MEASURES = ['faults', 'branches', 'refusals'] as const;
const PARTS = benchOption('part')?.split(',') ?? Object.keys(TUNING);

/** For each program, the measures of each seed's run. */
function measure(strategy: string, tuning = {}, budgetMs = BUDGET_MS) {
  return Object.values(SIMULATED_PROGRAMS).map((program) =>
    Array.from({ length: SEEDS }, (_, index) => {
      const { gui, handlers } = program(index + 1);
      const { failures, results } = simulateBudget(strategy, gui, budgetMs, {
        seed: index + 1,
        handlers,
        tuning,
      });
      const refusals = results.flatMap(({ outcomes }) => outcomes).filter((outcome) => outcome !== 'done');
      return { faults: failures.size, branches: gui.covered.size, refusals: refusals.length };
    }),
  );
}

const usual = measure('adaptive');

/** The change in the sum over the programs, with its standard error over the seeds. */
function change(runs: typeof usual, key: (typeof MEASURES)[number]): string {
  const sums = (all: typeof usual) =>
    Array.from({ length: SEEDS }, (_, seed) => all.reduce((sum, own) => sum + (own[seed]?.[key] ?? 0), 0));
  const base = sums(usual);
  const changes = sums(runs).map((sum, seed) => (100 * (sum - (base[seed] ?? 0))) / mean(base));
  const error = Math.sqrt(mean(changes.map((each) => (each - mean(changes)) ** 2)) / Math.max(1, SEEDS - 1));
  return `${mean(changes).toFixed(1)}% ± ${error.toFixed(1)}`;
}

function row(name: string, runs: typeof usual): string[] {
  const faults = runs.map((own) => mean(own.map((run) => run.faults)).toFixed(1));
  return [name, ...faults, ...MEASURES.map((key) => change(runs, key))];
}

console.log(
  `Faults found in ${BUDGET_MS / 1000} counted seconds on two workers, as means over ${SEEDS} seeds.\n`,
);
printTable([
  ['', ...Object.keys(SIMULATED_PROGRAMS), 'All faults', 'All branches', 'Infeasible steps'],
  row('The default', usual),
  row('In half the time', measure('adaptive', {}, BUDGET_MS / 2)),
  row('The monkey', measure('monkey')),
  ...PARTS.map((part) => row(`Without \`${part}\``, measure('adaptive', { [part]: 0 }))),
]);
