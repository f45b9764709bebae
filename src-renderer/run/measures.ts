import type { RunDetail, RunTotals, Sample } from '../../src-main/library/views/run.ts';
import type { CoverageTotals, Tally } from '../../src-main/model/coverage.ts';
import { counted, formatCount, percent } from '../lib/format.ts';

export interface Measure {
  key: Exclude<keyof Sample, 'seconds'>;
  title: string;
  colour: `--${string}`;
  /** Nothing when the run did not measure it. */
  read: (totals: RunTotals) => { figure: string; detail: string } | undefined;
}

/** A native or Python program, or one without line numbers, is measured by its functions. */
export function measuredCode({ lines, methods }: CoverageTotals): Tally & { unit: string } {
  return lines.total > 0 ? { ...lines, unit: 'lines' } : { ...methods, unit: 'functions' };
}

function share(covered: number, total: number, unit = ''): { figure: string; detail: string } {
  return {
    figure: percent({ covered, total }),
    detail: `${formatCount(covered)} of ${formatCount(total)} ${unit}`.trim(),
  };
}

/** What a run is judged by, each with a figure and a curve. */
export const MEASURES: Measure[] = [
  {
    key: 'bugs',
    title: 'Bugs',
    colour: '--danger',
    read: ({ bugs, failedTests }) => ({
      figure: formatCount(bugs),
      detail: failedTests >= bugs && bugs > 0 ? `in ${counted(failedTests, 'failed test')}` : '',
    }),
  },
  {
    key: 'tests',
    title: 'Tests',
    colour: '--text-muted',
    read: ({ tests, events }) => ({ figure: formatCount(tests), detail: `with ${counted(events, 'input')}` }),
  },
  {
    key: 'tuples',
    title: 'Combinations tried',
    colour: '--accent',
    read: ({ tuples }) => (tuples?.feasible ? share(tuples.covered, tuples.feasible) : undefined),
  },
  {
    key: 'lines',
    title: 'Code run',
    colour: '--success',
    read: ({ coverage }) => {
      const code = coverage && measuredCode(coverage);
      return code?.total ? share(code.covered, code.total, code.unit) : undefined;
    },
  },
];

export function curveOf({ samples, totals }: RunDetail, { key }: Measure): [number[], number[]] {
  // A bug that has been ignored since is still in the samples.
  const most = key === 'bugs' ? totals.bugs : Infinity;
  return [
    [0, ...samples.map(({ seconds }) => seconds)],
    [0, ...samples.map((sample) => Math.min(most, sample[key]))],
  ];
}
