import { mean } from '../../../src-main/research/strategy-means.ts';
import { printTable } from '../../support/benchmark.ts';
import type { Measurement, WorkerTime } from './measure.ts';

interface Column {
  heading: string;
  of: (run: Measurement) => number | undefined;
  show: (value: number) => string;
  /** Over programs, counts are added up and the rest averaged. */
  isCount?: true;
}

const whole = (value: number) => value.toFixed(0);
const tenths = (value: number) => value.toFixed(1);
const percent = (value: number) => `${tenths(100 * value)}%`;
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

function bugsThat(heading: string, counts: (bug: Measurement['bugs'][number]) => boolean): Column {
  return { heading, of: ({ bugs }) => bugs.filter(counts).length, show: tenths, isCount: true };
}

function timeIn(heading: string, use: keyof WorkerTime): Column {
  return {
    heading,
    of: ({ workerTime }) => workerTime && workerTime[use] / sum(Object.values(workerTime)),
    show: (value) => `${whole(100 * value)}%`,
  };
}

const COLUMNS: Column[] = [
  bugsThat('Bugs', () => true),
  bugsThat('Confirmed', ({ confirmed }) => confirmed),
  bugsThat('Minimal', ({ minimal }) => minimal),
  { heading: 'Lines', of: ({ lines }) => lines, show: percent },
  { heading: 'Methods', of: ({ methods }) => methods, show: percent },
  { heading: 'Events found', of: ({ found }) => found, show: whole, isCount: true },
  { heading: 'Operated', of: ({ operated }) => operated, show: whole, isCount: true },
  { heading: 'Inputs', of: ({ inputs }) => inputs, show: whole, isCount: true },
  { heading: 'Inputs a second', of: ({ inputsASecond }) => inputsASecond, show: whole },
  timeIn('Steps', 'steps'),
  timeIn('Starting', 'starting'),
  timeIn('Shrinking', 'shrinking'),
  timeIn('Idle', 'idle'),
  { heading: 'Seconds', of: ({ wallSeconds }) => wallSeconds, show: whole },
];

/** Each program counts with its mean over the seeds. */
function cellsOf(runs: Measurement[]): string[] {
  const byProgram = [...Map.groupBy(runs, ({ program }) => program).values()];
  return COLUMNS.map(({ of, show, isCount }) => {
    const values = byProgram.map((own) => own.flatMap((run) => of(run) ?? []));
    const means = values.filter(({ length }) => length > 0).map(mean);
    return means.length === 0 ? '–' : show(isCount ? sum(means) : mean(means));
  });
}

export function printTables(runs: Measurement[]): void {
  const headings = COLUMNS.map(({ heading }) => heading);
  const byContender = (some: Measurement[]) => [...Map.groupBy(some, ({ contender }) => contender)];
  const programs = [...Map.groupBy(runs, ({ program }) => program)];
  printTable([
    ['Program', 'Contender', 'Runs', ...headings],
    ...programs.flatMap(([program, all]) =>
      byContender(all).map(([contender, own]) => [program, contender, own.length, ...cellsOf(own)]),
    ),
  ]);

  const contenders = byContender(runs).length;
  const shared = programs.filter(([, own]) => byContender(own).length === contenders);
  console.log(`Over the programs that every contender has run:\n`);
  printTable([
    ['Contender', 'Revisions', ...headings],
    ...byContender(shared.flatMap(([, own]) => own)).map(([contender, own]) => [
      contender,
      [...new Set(own.map(({ revision }) => revision))].join(', '),
      ...cellsOf(own),
    ]),
  ]);
  for (const { program, contender, seed, error } of runs) {
    if (error !== undefined) console.log(`${program}, ${contender}, seed ${seed} could not run: ${error}`);
  }
}
