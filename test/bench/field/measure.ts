import { spawnSync } from 'node:child_process';
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { FieldProgram } from './programs.ts';
import { reachInReleasedStore } from './released.ts';

/** `half-time` is the default with half the budget. */
export const CONTENDERS = ['default', 'half-time', 'monkey', 'released'] as const;
export type Contender = (typeof CONTENDERS)[number];

/** What names one run. `budgetSeconds` is the full budget, for `half-time` too. */
export interface Part {
  program: string;
  contender: Contender;
  seed: number;
  budgetSeconds: number;
}

export interface Measurement extends Part {
  revision: string;
  wallSeconds: number;
  /** Why the run gave no figures. */
  error?: string;
  bugs: { message: string; confirmed: boolean; minimal: boolean; steps: number }[];
  /** Shares from 0 to 1. */
  lines?: number;
  methods?: number;
  found?: number;
  operated?: number;
  /** Of the whole run. The released version counts only its testing phase. */
  inputs?: number;
  /** In the testing phase, which every version measures alike. */
  inputsASecond?: number;
  workerTime?: WorkerTime;
}

export type WorkerTime = Record<'starting' | 'steps' | 'shrinking' | 'idle', number>;
type Tally = { covered: number; total: number } | null;

/** What is read of the JSON of `rummage test`, in every version. */
interface TestJson {
  error?: { message: string };
  events?: number;
  seconds?: number;
  inputs?: number;
  workerTime?: WorkerTime;
  reach?: { found: number; operated: number };
  coverage?: { lines?: Tally; methods?: Tally } | null;
  failures?: { message: string; minimal: boolean; reproductions: number; steps: { reaching?: boolean }[] }[];
}

/** A run that has overrun its budget by this much is stuck. */
const STUCK_SECONDS = 120;

function shareOf(tally?: Tally): number | undefined {
  return tally?.total ? tally.covered / tally.total : undefined;
}

function launch(checkout: string, words: string[], timeout?: number) {
  const script = join(checkout, 'scripts/launch.js');
  return spawnSync(process.execPath, [script, 'rummage', ...words], {
    encoding: 'utf8',
    maxBuffer: Infinity,
    timeout,
  });
}

/** Lets a checkout install and build what it needs, so that no run is timed with that. */
export function prepare(checkout: string): void {
  const { status, stderr } = launch(checkout, ['test', '--help']);
  if (status !== 0) throw new Error(`Rummage in ${checkout} does not start.\n${stderr}`);
}

/** Runs plain `rummage test` from an empty store. */
export function measure(part: Part, program: FieldProgram, checkout: string): Omit<Measurement, 'revision'> {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'rummage-field-'));
  const { contender, seed, budgetSeconds } = part;
  const store = join(folder.path, 'store.db');
  const words = [
    ...['test', '--json', '--store', store, '--out', join(folder.path, 'out'), '--seed', String(seed)],
    ...['--budget', `${contender === 'half-time' ? budgetSeconds / 2 : budgetSeconds}s`],
    ...(contender === 'monkey' ? ['--strategy', 'monkey'] : []),
    ...['--', ...program.command],
  ];
  const began = performance.now();
  const { stdout, stderr } = launch(checkout, words, (budgetSeconds + STUCK_SECONDS) * 1000);
  const wallSeconds = (performance.now() - began) / 1000;
  const json: TestJson = stdout
    ? (JSON.parse(stdout) as TestJson)
    : { error: { message: stderr.slice(-300) } };
  if (json.error) return { ...part, wallSeconds, bugs: [], error: json.error.message };

  const { events = 0, seconds = 0, failures = [] } = json;
  const reach = contender === 'released' ? reachInReleasedStore(store) : json.reach;
  return {
    ...part,
    wallSeconds,
    bugs: failures.map(({ message, minimal, reproductions, steps }) => ({
      message,
      minimal,
      confirmed: reproductions > 0,
      steps: steps.filter(({ reaching }) => !reaching).length,
    })),
    lines: shareOf(json.coverage?.lines),
    methods: shareOf(json.coverage?.methods),
    found: reach?.found,
    operated: reach?.operated,
    inputs: json.inputs ?? events,
    inputsASecond: seconds > 0 ? events / seconds : 0,
    workerTime: json.workerTime,
  };
}
