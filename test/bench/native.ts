// Coverage and crashes of stock programs in C, C++ and Python. docs/benchmarks.md lists the parts.
import { installSystemPackages } from '../../scripts/system-packages.ts';
import { command } from '../../src-main/doctor/need.ts';
import { benchOption, benchSeeds, printTable } from '../support/benchmark.ts';
import { costOf, guidanceOf } from './native/coverage.ts';
import { crashesOf } from './native/crashes.ts';

/** By Debian package. */
const COMMANDS: Record<string, string> = {
  ...Object.fromEntries(
    [
      'galculator',
      'geany',
      'librecad',
      'mate-calc',
      'gnumeric',
      'kolourpaint',
      'xournalpp',
      'meld',
      'retext',
    ].map((name) => [name, name]),
  ),
  umbrello: 'umbrello5',
};
const COVERED = ['galculator', 'geany', 'librecad'];

interface Part {
  programs: string[];
  seconds: number;
  /** Otherwise it takes the first only. */
  everySeed?: boolean;
  heading: string[];
  measure(command: string, seconds: number, seed: number): Promise<(string | number)[]>;
}

const CRASHES = { heading: ['Confirmed crashes', 'Minimal', 'Which'], measure: crashesOf };
const PARTS: Record<string, Part> = {
  cost: {
    programs: COVERED,
    seconds: 120,
    heading: ['Inputs', 'A second without', 'With', 'Cost'],
    measure: costOf,
  },
  guidance: {
    programs: COVERED,
    seconds: 120,
    everySeed: true,
    heading: ['Functions unguided', 'Guided', 'Share of the time to draw level'],
    measure: guidanceOf,
  },
  known: { ...CRASHES, programs: ['mate-calc'], seconds: 120, everySeed: true },
  crashes: { ...CRASHES, programs: Object.keys(COMMANDS), seconds: 600 },
};

function chosen(option: string, known: string[], usual = known): string[] {
  const names = benchOption(option)?.split(',') ?? usual;
  if (names.every((name) => known.includes(name))) return names;
  console.error(`--${option} takes: ${known.join(', ')}.`);
  process.exit(2);
}

for (const name of chosen('part', Object.keys(PARTS))) {
  const part = PARTS[name];
  const programs = chosen('program', Object.keys(COMMANDS), part.programs);
  const seconds = Number(benchOption('seconds') ?? (process.argv.includes('--quick') ? 20 : part.seconds));
  await installSystemPackages(programs.map((program) => command(COMMANDS[program], program)));
  const rows = [];
  for (const program of programs) {
    for (const seed of part.everySeed ? benchSeeds() : [1])
      rows.push([program, seed, ...(await part.measure(COMMANDS[program], seconds, seed))]);
  }
  console.log(`### ${name}, ${seconds} s\n`);
  printTable([['Program', 'Seed', ...part.heading], ...rows]);
}
