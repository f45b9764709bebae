import { counted } from '../report/wording.ts';
import type { Comparison, SeedResult } from './compare-strategies.ts';

/** A strategy's means over its seeds. */
export interface StrategyMeans {
  strategy: string;
  tests: number;
  inputs: number;
  found: number;
  foundAtHalfTime: number;
  /** Of the faults that pairs missed. */
  hardFound: number;
  /** Shares from 0 to 1. Absent without code coverage. */
  lines?: number;
  linesAtHalfTime?: number;
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function strategyMeans({ seedResults, faults, budgetMs }: Comparison): StrategyMeans[] {
  const easy = new Set(faults.foundByPairs);
  const found = (seedResult: SeedResult, counts: (fault: string, ms: number) => boolean) =>
    Object.entries(seedResult.foundAtMs).filter(([fault, ms]) => counts(fault, ms)).length;

  return [...Map.groupBy(seedResults, ({ strategy }) => strategy)].map(([strategy, own]) => {
    const lines = (at: number) => {
      const tallies = own.flatMap(({ coverage }) => coverage[at]?.lines ?? []);
      return tallies.length > 0 ? mean(tallies.map(({ covered, total }) => covered / total)) : undefined;
    };
    return {
      strategy,
      tests: mean(own.map(({ tests }) => tests)),
      inputs: mean(own.map(({ inputs }) => inputs)),
      found: mean(own.map((seedResult) => found(seedResult, () => true))),
      foundAtHalfTime: mean(own.map((seedResult) => found(seedResult, (_, ms) => ms <= budgetMs / 2))),
      hardFound: mean(own.map((seedResult) => found(seedResult, (fault) => !easy.has(fault)))),
      lines: lines(1),
      linesAtHalfTime: lines(0),
    };
  });
}

export function faultCounts({ faults }: Comparison): { all: number; hard: number } {
  return { all: faults.all.length, hard: faults.all.length - faults.foundByPairs.length };
}

export function pairsInWords(comparison: Comparison): string {
  const { all, hard } = faultCounts(comparison);
  const { tests, isComplete } = comparison.pairs;
  const pairs = isComplete
    ? `All ${counted(tests, 'pair')}`
    : `The ${counted(tests, 'pair')} that there was time for`;
  return `${pairs} missed ${String(hard)} of ${counted(all, 'fault')}.`;
}

/** A heading row, then a row for each strategy. FDE is the share of the faults that it found. */
export function meansTable(rows: StrategyMeans[], faults: { all: number; hard: number }): string[][] {
  const share = (part: number | undefined) =>
    part === undefined || Number.isNaN(part) ? '–' : `${(100 * part).toFixed(1)}%`;
  return [
    [
      'Strategy',
      'Tests',
      'Inputs',
      'Faults',
      'FDE',
      'Faults that pairs miss',
      'Their FDE',
      'Faults at half time',
      'Lines at half time',
      'Lines',
    ],
    ...rows.map((row) => [
      row.strategy,
      row.tests.toFixed(0),
      row.inputs.toFixed(0),
      row.found.toFixed(1),
      share(row.found / faults.all),
      row.hardFound.toFixed(1),
      share(row.hardFound / faults.hard),
      row.foundAtHalfTime.toFixed(1),
      share(row.linesAtHalfTime),
      share(row.lines),
    ]),
  ];
}
