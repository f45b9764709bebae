import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { type ChecksFile, isTestersCheck } from '../model/check.ts';
import type { Exclusion } from '../model/exclusions.ts';
import { bareStep } from '../model/model-builder.ts';
import { variablesOf, withoutSecrets } from '../model/secrets.ts';
import type { Finding, OracleSettings } from '../model/finding.ts';
import { UserError } from '../model/user-error.ts';
import { NO_GRANTS, type Program } from '../model/program.ts';
import type { PlannedStep } from '../model/test.ts';
import type { SetUpStep } from '../model/worker-settings.ts';
import { decodeText } from './decode-text.ts';
import { onDisk } from './on-disk.ts';
import { placeOf, portablePath, programAt } from './program-place.ts';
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
  setUp: SetUpStep[];
  exclude?: Exclusion[];
  /** The design file, from which a replay can take the secrets. */
  design?: string;
  oracles: OracleSettings;
  /** Never written to the file, nor read from it. */
  checks?: ChecksFile | undefined;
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
  /^(LD_|DYLD_|GCONV_|GLIBC_|DBUS_|AT_SPI_|BASH_|WAYLAND_|SSH_|RUMMAGE_(?!(COVERAGE|MEMORY_CHECKS)$))|^(PATH|ENV|DISPLAY|XAUTHORITY|XDG_RUNTIME_DIR|LOCPATH)$/;

export function expectationOf(finding: Finding): NonNullable<Replay['expected']> {
  const { kind, message, delayMs, difference } = finding;
  const expected = {
    kind,
    message,
    signature: signatureOf(finding),
    delayMs,
    ...(finding.property !== undefined && { property: finding.property }),
  };
  if (!difference) return expected;
  const { widget, property } = difference;
  return { ...expected, difference: { widget, property, expected: difference.expected } };
}

/** The file holds no secret, and no absolute path of the tester's folders. */
export function writeReplayFile(file: string, replay: Replay): void {
  const { program, setUp, exclude, oracles, steps, expected, design } = withoutSecrets(replay);
  const { toolkit, environment, variables, fixtures, startTimeoutMs } = program;
  const fileFolder = dirname(resolve(file));
  const lacksSecrets = variablesOf({ program, setUp }).length > 0;
  const document: ReplayDocument = {
    format: REPLAY_FORMAT,
    version: REPLAY_VERSION,
    expected,
    steps: steps.map(({ event, value, reach, check }) => ({
      event,
      value,
      reach: reach?.map(bareStep),
      check,
    })),
    setUp,
    exclude,
    design:
      design && (lacksSecrets || isTestersCheck(expected?.property))
        ? portablePath(program.folder, design)
        : undefined,
    oracles,
    program: { ...placeOf(program, fileFolder), toolkit, environment, variables, fixtures, startTimeoutMs },
  };
  mkdirSync(fileFolder, { recursive: true });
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
  const json = decodeText(
    onDisk(`read ${file}`, 'Check the path.', () => readFileSync(file)),
    file,
  );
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
  const unknown = parsed.error.issues.find((each) => each.code === 'unrecognized_keys');
  if (unknown) {
    const key = [...unknown.path, unknown.keys[0]].join('.');
    throw new UserError(`${file} has the unknown key "${key}".`, 'Check its spelling, or remove it.');
  }
  const [issue] = parsed.error.issues;
  throw new UserError(
    `${file} is damaged at ${issue?.path.join('.') ?? ''}: ${issue?.message ?? ''}.`,
    WRITE_IT_AGAIN,
  );
}

function safeOf(variables: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(variables).filter(([name]) => !UNSAFE_VARIABLE.test(name)));
}

function requestsOf({ grants, environment, variables }: Program): string[] {
  return [
    ...grants.readable.map((path) => `reading ${path}`),
    ...grants.writable.map((path) => `writing to ${path}`),
    ...(grants.network ? ['the network'] : []),
    ...(grants.unconfined ? ['no sandbox'] : []),
    ...(grants.visibleDesktop ? ['your own screen, mouse and keyboard'] : []),
    ...Object.keys({ ...environment, ...variables })
      .filter((name) => UNSAFE_VARIABLE.test(name))
      .map((name) => `setting ${name}`),
  ];
}

/** The file may come from anyone, so it loosens the sandbox only if the tester has said to `trust` it. */
export function readReplayFile(file: string, { trust = false } = {}): LoadedReplay {
  const { setUp, exclude, oracles, steps, expected, design, program: written } = parse(file);
  const { toolkit, environment, variables = {}, fixtures, startTimeoutMs } = written;
  const place = programAt(written, dirname(resolve(file)));
  const program = { ...place, toolkit, environment, variables, fixtures, startTimeoutMs };
  const replay = {
    setUp,
    exclude,
    oracles,
    steps,
    expected,
    design: design && resolve(place.folder, design),
  };
  if (trust) return { ...replay, program, withheld: [] };
  return {
    ...replay,
    program: {
      ...program,
      environment: safeOf(environment),
      variables: safeOf(variables),
      grants: NO_GRANTS,
    },
    withheld: requestsOf(program),
  };
}
