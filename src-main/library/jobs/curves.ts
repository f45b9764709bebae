import type { Sample } from '../../../db/records.ts';
import type { RunTotals } from '../../model/run.ts';

const FIRST_INTERVAL_S = 1;
const MAX_SAMPLES = 600;

/** Samples a run's totals, ever more thinly, so that a night's curves are no larger than ten minutes'. */
export class Curves {
  samples: Sample[];

  constructor(samples: Sample[] = []) {
    this.samples = samples;
  }

  isDue(spentMs: number): boolean {
    const seconds = spentMs / 1000;
    const interval = Math.max(FIRST_INTERVAL_S, (2 * seconds) / MAX_SAMPLES);
    return seconds >= (this.samples.at(-1)?.seconds ?? 0) + interval;
  }

  add(spentMs: number, { tests, tuples, coverage, bugs }: RunTotals): Sample {
    const sample = {
      seconds: spentMs / 1000,
      tests,
      tuples: tuples?.covered ?? 0,
      lines: (coverage?.lines.total ? coverage.lines : coverage?.methods)?.covered ?? 0,
      bugs,
    };
    if (this.samples.length >= MAX_SAMPLES) this.samples = this.samples.filter((_, index) => index % 2 === 0);
    this.samples.push(sample);
    return sample;
  }
}
