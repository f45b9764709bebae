import { globSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { packageRoot } from '../src-main/installation.ts';
import { PROBE_FILE } from '../src-main/targets/native/binary/probe-file.ts';
import { runCommand, say } from './run-command.ts';

const SOURCES = join(packageRoot, 'src-main/targets/native/probe');
const OPTIONS = [
  ...['-O2', '-Wall', '-shared', '-fPIC', '-fvisibility=hidden'],
  // The probe defines `fprintf`, which fortified headers would define too.
  '-U_FORTIFY_SOURCE',
  // A signal handler is no place to bind a symbol.
  '-Wl,-z,now',
];

/** Builds the probe for native programs, unless it is newer than its sources. Builds may overlap. */
export function buildNativeProbe(): void {
  if (process.platform !== 'linux') return;
  const files = globSync('*', { cwd: SOURCES }).map((name) => join(SOURCES, name));
  const builtMs = statSync(PROBE_FILE, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (files.every((file) => statSync(file).mtimeMs < builtMs)) return;

  say(`Building ${basename(PROBE_FILE)}…`);
  mkdirSync(dirname(PROBE_FILE), { recursive: true });
  const staging = `${PROBE_FILE}-${process.pid}`;
  runCommand(
    ['cc', ...OPTIONS, '-o', staging, ...files.filter((file) => file.endsWith('.c')), '-ldl', '-lgcc_s'],
    "Mend what it reports above. Building needs a C compiler and the C library's headers.",
  );
  renameSync(staging, PROBE_FILE);
}
