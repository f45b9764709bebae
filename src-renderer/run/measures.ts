import type { RunDetail, RunTotals, Sample } from '../../src-main/library/views/run.ts';
import { counted, formatCount, percent } from '../lib/format.ts';

export interface Measure {
  key: Exclude<keyof Sample, 'seconds'>;
  title: string;
  colour: `--${string}`;
  /** Nothing when the run did not measure it. */
  read: (totals: RunTotals) => { figure: string; detail: string } | undefined;
}

function share(covered: number, total: number): { figure: string; detail: string } {
  return { figure: percent({ covered, total }), detail: `${formatCount(covered)} of ${formatCount(total)}` };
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
    title: 'Lines of code run',
    colour: '--success',
    read: ({ coverage }) =>
      coverage?.lines.total ? share(coverage.lines.covered, coverage.lines.total) : undefined,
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
