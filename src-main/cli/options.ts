import { InvalidArgumentError, Option } from 'commander';
import { parseDuration } from '../design/parse-duration.ts';
import { STRATEGY_NAMES } from '../strategies/strategy-names.ts';

const MAX_WORKERS = 256;
const MAX_SEED = 2 ** 32 - 1;
/** Node's timers reach no further than about 24 days. */
const MAX_BUDGET_MS = 500 * 3_600_000;

/** The options of every command that starts the program. */
export interface ProgramOptions {
  budget?: number;
  workers?: number;
  queue?: string;
  seed?: number;
  source?: string;
  encoding?: string;
  sandbox: boolean;
  visibleDesktop?: boolean;
  exploreAgain?: boolean;
  out: string;
}

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  const range = most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`;
  return (text) => {
    if (/^\d+$/.test(text.trim()) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

export function duration(text: string): number {
  const ms = parseDuration(text) ?? 0;
  if (ms >= 1000 && ms <= MAX_BUDGET_MS) return ms;
  throw new InvalidArgumentError('Give a time from 1s to 500h, such as 90s, 10m or 1h30m.');
}

function path(text: string): string {
  if (text !== '') return text;
  throw new InvalidArgumentError('Give a path.');
}

export const OPTIONS = {
  store: new Option('--store <file>', 'the store (default: ~/.local/share/rummage/store.db)').argParser(path),
  out: new Option('--out <folder>', 'where reports and other files go')
    .argParser(path)
    .default('rummage-out'),
  budget: new Option('--budget <time>', 'the time for the whole command (default: 60s)').argParser(duration),
  workers: new Option(
    '--workers <n>',
    'copies of the program to run at once (default: one a core)',
  ).argParser(wholeNumber(1, MAX_WORKERS)),
  workersBesideQueue: new Option(
    '--workers <n>',
    'copies of the program to run at once on this machine (default: one a core; 0 needs --queue)',
  ).argParser(wholeNumber(0, MAX_WORKERS)),
  queue: new Option('--queue <url>', 'a Redis or Valkey that joins machines: redis://… or rediss://…'),
  seed: new Option('--seed <n>', 'for random choices (default: 1)').argParser(wholeNumber(0, MAX_SEED)),
  source: new Option('--source <folder>', 'the program’s Java source, to mine').argParser(path),
  encoding: new Option('--encoding <name>', 'the encoding of the Java source (default: UTF-8)'),
  strategy: new Option('--strategy <name>', 'how tests are chosen (default: adaptive)').choices(
    STRATEGY_NAMES,
  ),
  exploreAgain: new Option('--explore-again', 'explore even if the store has a model of this build'),
  noSandbox: new Option('--no-sandbox', 'let the program reach your files and the network'),
  visibleDesktop: new Option('--visible-desktop', 'use your own screen, mouse and keyboard'),
};
