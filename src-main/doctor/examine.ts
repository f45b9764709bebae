import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, resolve } from 'node:path';
import { checkConfinement } from '../desktop/confinement.ts';
import { builtFile } from '../installation.ts';
import { UserError } from '../model/user-error.ts';
import { programFrom } from '../model/program.ts';
import { PROBE_FILE } from '../targets/native/binary/probe-file.ts';
import { connect } from '../workers/remote/connect.ts';
import { queueAddress } from '../workers/remote/queue-address.ts';
import { defaultStoreFile } from '../library/default-settings.ts';
import { identifyBuild } from '../workers/identify-build.ts';
import { Library } from '../library/library.ts';
import type { Need } from './need.ts';
import {
  ACCESSIBILITY_NEEDS,
  DISPLAY_NEEDS,
  GTK2_NEEDS,
  JAVA_NEEDS,
  NATIVE_NEEDS,
  SIGHT_NEEDS,
} from './run-needs.ts';

const LEAST_FREE_BYTES = 200e6;

export interface Check {
  name: string;
  /** A `warning` is about something that only some programs need. */
  verdict: 'ok' | 'warning' | 'failed';
  cause?: string;
  remedy?: string;
}

async function check(
  name: string,
  test: () => unknown,
  otherwise: Check['verdict'] = 'failed',
): Promise<Check> {
  try {
    await test();
    return { name, verdict: 'ok' };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const cause = [error.message, error.output?.trim()].filter(Boolean).join('\n');
    return { name, verdict: otherwise, cause, remedy: error.remedy };
  }
}

function checkPackages(needs: Need[]): void {
  const missing = needs.filter((need) => !need.isMet()).flatMap(({ packages }) => packages.slice(-1));
  if (missing.length === 0) return;
  throw new UserError(`Not installed: ${missing.join(', ')}.`, `Run: sudo apt install ${missing.join(' ')}`);
}

function checkNativeProbe(): void {
  const env = { LD_PRELOAD: basename(PROBE_FILE), LD_LIBRARY_PATH: dirname(PROBE_FILE) };
  const { status, stderr } = spawnSync('/bin/true', { env, encoding: 'utf8' });
  if (status !== 0 || stderr)
    throw new UserError(
      `The probe ${PROBE_FILE} cannot be loaded.`,
      'Build Rummage on this machine.',
      stderr,
    );
  checkPackages(NATIVE_NEEDS);
}

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}

function checkRoom(path: string, remedy: string): void {
  try {
    accessSync(path, constants.W_OK);
  } catch {
    throw new UserError(`You may not write to ${path}.`, remedy);
  }
  const { bavail, bsize } = statfsSync(path);
  if (bavail * bsize >= LEAST_FREE_BYTES) return;
  throw new UserError(`Only ${Math.floor((bavail * bsize) / 1e6)} MB are free at ${path}.`, remedy);
}

function checkStore(file: string): void {
  checkRoom(nearestExisting(file), 'Make room, or name another store with --store.');
  if (existsSync(file)) Library.open(file).close();
}

/** Tries what a run needs. If all of it is there, the last check starts the sample as a run would. */
export async function examine(options: { store?: string; queue?: string }): Promise<Check[]> {
  const { store = defaultStoreFile(), queue } = options;
  const forSample = [
    await check('Private display', () => checkPackages(DISPLAY_NEEDS)),
    await check('Sandbox', checkConfinement),
    await check('Scratch folder', () => checkRoom(tmpdir(), 'Make room, or set TMPDIR to another folder.')),
    await check('Swing programs', () => checkPackages(JAVA_NEEDS), 'warning'),
  ];
  const checks = [
    ...forSample,
    await check('GTK and Qt programs', () => checkPackages(ACCESSIBILITY_NEEDS), 'warning'),
    await check('Native stacks and coverage', checkNativeProbe, 'warning'),
    await check('GTK 2 programs', () => checkPackages(GTK2_NEEDS), 'warning'),
    await check('Testing by sight', () => checkPackages(SIGHT_NEEDS), 'warning'),
    await check('Store', () => checkStore(resolve(store))),
  ];
  if (queue !== undefined) {
    checks.push(await check('Queue', async () => (await connect(queueAddress(queue))).disconnect()));
  }
  if (forSample.every(({ verdict }) => verdict === 'ok')) {
    const sample = programFrom(['java', '-jar', 'doodle.jar'], builtFile(''));
    checks.push(await check('Starting the sample', () => identifyBuild(sample)));
  }
  return checks;
}
