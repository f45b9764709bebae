import { range } from '../../plan/basics/row.ts';
import { checkStrategyName } from '../../strategies/create-strategy.ts';
import { compareOnBuilds } from '../../research/compare-builds.ts';
import { pairsInWords, strategyMeans, meansTable, faultCounts } from '../../research/strategy-means.ts';
import type { ProgramOptions } from '../options.ts';
import type { Action } from '../outcome.ts';
import { ProgressDisplay } from '../progress-display.ts';
import { table } from '../table.ts';
import { checkProgramNamed, overridesOf, settingsOf } from '../with-project.ts';

interface Options extends ProgramOptions {
  strategies: string;
  seeds: number;
  pairsBudget?: number;
}

const PAIRS_TO_BUDGET = 10;

export const action: Action<Options> = async ({
  operands: [buildsFile = '', ...operands],
  options,
  command,
}) => {
  const invocation = { operands, options, command };
  checkProgramNamed(invocation);
  const { budgetMs } = settingsOf(options);
  const display = new ProgressDisplay();
  const comparison = await compareOnBuilds({
    buildsFile,
    designFile: operands[0],
    overrides: overridesOf(invocation),
    strategies: [...new Set(options.strategies.split(',').map((name) => checkStrategyName(name.trim())))],
    seeds: range(options.seeds).map((index) => index + 1),
    budgetMs,
    pairsBudgetMs: options.pairsBudget ?? PAIRS_TO_BUDGET * budgetMs,
    onProgress: (text) => {
      display.say(text);
    },
  });
  const rows = strategyMeans(comparison);
  const { seedResults, ...rest } = comparison;
  return {
    json: { ...rest, outings: seedResults, standings: rows },
    text: `${pairsInWords(comparison)}\n\n${table(meansTable(rows, faultCounts(comparison)))}`,
  };
};
