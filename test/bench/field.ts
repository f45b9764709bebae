// Plain `rummage test` from an empty store on real programs, beside the released version and the monkey.
// docs/benchmarks.md lists the options.
import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { installSystemPackages } from '../../scripts/system-packages.ts';
import { command } from '../../src-main/doctor/need.ts';
import { packageRoot } from '../../src-main/installation.ts';
import { benchOption } from '../support/benchmark.ts';
import { CONTENDERS, measure, prepare, type Part } from './field/measure.ts';
import { FIELD_PROGRAMS, HALVES } from './field/programs.ts';
import { checkOutReleased, RELEASED_COMMIT } from './field/released.ts';
import { ResultsFile } from './field/results-file.ts';
import { printTables } from './field/tables.ts';

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

function chosen<Name extends string>(option: string, names: readonly Name[]): Name[] | undefined {
  return benchOption(option)
    ?.split(',')
    .map((word) => names.find((name) => name === word) ?? refuse(`--${option} takes: ${names.join(', ')}.`));
}

function numbers(option: string, usual: number[]): number[] {
  const given = benchOption(option)?.split(',').map(Number) ?? usual;
  return given.every((n) => Number.isInteger(n) && n > 0)
    ? given
    : refuse(`--${option} takes whole numbers.`);
}

const isQuick = process.argv.includes('--quick');
const halves = chosen('half', HALVES) ?? ['tuning'];
const names = chosen(
  'program',
  FIELD_PROGRAMS.map(({ name }) => name),
);
const programs = FIELD_PROGRAMS.filter(({ name, half }) => names?.includes(name) ?? halves.includes(half));
const contenders = chosen('contender', CONTENDERS) ?? CONTENDERS;
const [budgetSeconds = 0] = numbers('seconds', [isQuick ? 20 : 60]);
const results = new ResultsFile(benchOption('results') ?? join(packageRoot, '.cache', 'field.jsonl'));

// Seed by seed, so that a busy spell of the machine falls on all contenders alike.
const runs = numbers('seed', isQuick ? [1] : [1, 2, 3]).flatMap((seed) =>
  programs.flatMap((program) =>
    contenders.map((contender) => {
      const part: Part = { program: program.name, contender, seed, budgetSeconds };
      return { program, part };
    }),
  ),
);

if (!process.argv.includes('--table')) {
  await installSystemPackages(programs.map(({ name, installs = name }) => command(installs, name)));
  const current = execFileSync('git', ['describe', '--always', '--dirty'], { cwd: packageRoot })
    .toString()
    .trim();
  for (const { program, part } of runs) {
    const isReleased = part.contender === 'released';
    const revision = isReleased ? RELEASED_COMMIT : current;
    if (results.get(part)?.revision === revision && !process.argv.includes('--again')) continue;
    const checkout = isReleased ? resolve(benchOption('released') ?? checkOutReleased()) : packageRoot;
    console.error(`${part.program}, ${part.contender}, seed ${part.seed}`);
    prepare(checkout);
    results.add({ ...measure(part, program, checkout), revision });
  }
}
printTables(runs.flatMap(({ part }) => results.get(part) ?? []));
