import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import type { Finding, OracleSettings } from '../model/finding.ts';
import { UserError } from '../model/user-error.ts';
import { NO_GRANTS, type Program } from '../model/program.ts';
import type { PlannedStep } from '../model/test.ts';
import {
  REPLAY_FORMAT,
  REPLAY_VERSION,
  type ReplayDocument,
  replayHeader,
  replaySchema,
} from './replay-schema.ts';
import { signatureOf } from '../bugs/cause.ts';

/** All that it takes to run one test again. Without `expected` it is a regression test, which should pass. */
export interface Replay {
  program: Program;
  setUp: PlannedStep[];
  oracles: OracleSettings;
  steps: PlannedStep[];
  expected?: ReplayDocument['expected'];
}

export interface LoadedReplay extends Replay {
  /** What the file asks for and has not been given, each in a few words. */
  withheld: string[];
}

export const REPLAY_EXTENSION = '.replay.json';
const MAX_MEGABYTES = 64;
/** Parsing makes an object of two bytes, so the size alone does not bound memory. */
const MAX_VALUES = 200_000;
const WRITE_IT_AGAIN = 'Use a file that "rummage test" wrote, unchanged, or export the bug again.';

/** Variables that load code into the sandbox's launcher, or point the program at the tester's desktop. */
const UNSAFE_VARIABLE =
  /^(LD_|DYLD_|GCONV_|GLIBC_|DBUS_|AT_SPI_|BASH_|WAYLAND_|SSH_|RUMMAGE_)|^(PATH|ENV|DISPLAY|XAUTHORITY|XDG_RUNTIME_DIR|LOCPATH)$/;

export function expectationOf(finding: Finding): NonNullable<Replay['expected']> {
  const { kind, message, difference } = finding;
  const expected = { kind, message, signature: signatureOf(finding) };
  if (!difference) return expected;
  const { widget, property } = difference;
  return { ...expected, difference: { widget, property, expected: difference.expected } };
}

export function writeReplayFile(file: string, { program, setUp, oracles, steps, expected }: Replay): void {
  const home = dirname(resolve(file));
  const needs = program.command
    .map((word) => relative(program.folder, resolve(program.folder, word)))
    .filter((path) => path && !path.startsWith('..') && existsSync(resolve(program.folder, path)));
  const document: ReplayDocument = {
    format: REPLAY_FORMAT,
    version: REPLAY_VERSION,
    expected,
    steps,
    setUp,
    oracles,
    program: { ...program, folderFromFile: relative(home, program.folder).replaceAll(sep, '/'), needs },
  };
  mkdirSync(home, { recursive: true });
  writeFileSync(file, JSON.stringify(document, undefined, 2) + '\n');
}

/** Every value follows one of these marks. One inside a text counts too, which errs by little. */
function hasTooManyValues(json: string): boolean {
  return !json.matchAll(/[[{,]/g).drop(MAX_VALUES).next().done;
}

function readJson(file: string): unknown {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new UserError(`There is no replay file at ${file}.`, 'Check the path.');
  if (stats.size > MAX_MEGABYTES * 2 ** 20) {
    throw new UserError(`${file} is larger than a replay file may be (${MAX_MEGABYTES} MB).`, WRITE_IT_AGAIN);
  }
  const json = new TextDecoder().decode(readFileSync(file));
  if (hasTooManyValues(json)) {
    throw new UserError(`${file} has over ${MAX_VALUES.toLocaleString('en')} values.`, WRITE_IT_AGAIN);
  }
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new UserError(
      `${file} is damaged or is not a replay file: ${(error as Error).message}`,
      WRITE_IT_AGAIN,
    );
  }
}

function parse(file: string): ReplayDocument {
  const json = readJson(file);
  const header = replayHeader.safeParse(json);
  if (!header.success) throw new UserError(`${file} is not a replay file.`, WRITE_IT_AGAIN);
  if (header.data.version > REPLAY_VERSION) {
    throw new UserError(
      `${file} was written by a newer Rummage (version ${header.data.version} of the format; this one reads ${REPLAY_VERSION}).`,
      'Update Rummage.',
    );
  }
  const parsed = replaySchema.safeParse(json);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new UserError(
    `${file} is damaged at ${issue?.path.join('.') ?? ''}: ${issue?.message ?? ''}.`,
    WRITE_IT_AGAIN,
  );
}

/** Finds the program's files where the replay file has moved with them, where they were, or at hand. */
function relocated(file: string, { folderFromFile, needs, ...program }: ReplayDocument['program']): Program {
  const home = dirname(resolve(file));
  const places = [resolve(home, folderFromFile), program.folder, process.cwd(), home].filter(isAbsolute);
  if (needs.length === 0) places.unshift(resolve(program.folder));
  const folder =
    places.find((place) => ['.', ...needs].every((path) => existsSync(resolve(place, path)))) ??
    process.cwd();
  const command = program.command.map((word) =>
    word.startsWith(program.folder + sep) ? folder + word.slice(program.folder.length) : word,
  );
  return { ...program, folder, command };
}

function requestsOf({ grants, environment }: Program): string[] {
  return [
    ...grants.readable.map((path) => `reading ${path}`),
    ...grants.writable.map((path) => `writing to ${path}`),
    ...(grants.network ? ['the network'] : []),
    ...(grants.unconfined ? ['no sandbox'] : []),
    ...(grants.visibleDesktop ? ['your own screen, mouse and keyboard'] : []),
    ...Object.keys(environment)
      .filter((name) => UNSAFE_VARIABLE.test(name))
      .map((name) => `setting ${name}`),
  ];
}

/** The file may come from anyone, so it loosens the sandbox only if the tester has said to `trust` it. */
export function readReplayFile(file: string, { trust = false } = {}): LoadedReplay {
  const { setUp, oracles, steps, expected, program: written } = parse(file);
  const program = relocated(file, written);
  const replay = { program, setUp, oracles, steps, expected, withheld: [] };
  if (trust) return replay;
  const environment = Object.fromEntries(
    Object.entries(program.environment).filter(([name]) => !UNSAFE_VARIABLE.test(name)),
  );
  return {
    ...replay,
    program: { ...program, environment, grants: NO_GRANTS },
    withheld: requestsOf(program),
  };
}
