import { globSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { CodeRoot, MainProcess, ProgramCode } from '../program-code.ts';
import { NativeAnalyzer } from './coverage/native-analyzer.ts';
import { LIBRARY, SYSTEM } from './binary/own-modules.ts';
import { PROBE_FILE } from './binary/probe-file.ts';
import { pythonModules } from './python-modules.ts';

const CODE = /\.(so(\.\d+)*|py|ui|glade|qml)$/;

/** A program that came with the system shares its folders with all others. What is its own bears its name. */
function namedAfter(program: string): CodeRoot[] {
  const name = basename(program).replace(/[^\w.+-]/g, '?');
  const places = ['lib', 'lib64', 'lib/*-linux-*'];
  const patterns = [
    `share/${name}`,
    ...places.flatMap((place) => [`${place}/${name}`, `${place}/lib${name}*.so*`]),
  ];
  const prefix = resolve(program, '../..');
  return globSync(patterns, { cwd: prefix }).map((path) => ({ path: resolve(prefix, path), names: CODE }));
}

/** A library that is opened later most often lies beside one that is open already, or under the executable's folder. */
function ownLibraries({ executable, mappedFiles }: MainProcess): CodeRoot[] {
  const loaded = mappedFiles.filter(
    (file) => LIBRARY.test(file) && !SYSTEM.test(file) && basename(file) !== basename(PROBE_FILE),
  );
  const isInstalled = SYSTEM.test(executable) || basename(dirname(executable)) === 'bin';
  return [
    ...loaded.map((file) => ({ path: dirname(file), names: LIBRARY, shallow: true })),
    ...(isInstalled ? namedAfter(executable) : [{ path: dirname(executable), names: CODE }]),
  ];
}

export const nativeCode: ProgramCode = {
  async buildFiles(process) {
    const executable = { path: process.executable, names: CODE };
    if (!basename(process.executable).startsWith('python')) return [executable, ...ownLibraries(process)];
    const modules = await pythonModules(process);
    const installed = modules.filter((path) => basename(dirname(path)) === 'bin').flatMap(namedAfter);
    return [executable, ...modules.map((path) => ({ path, names: CODE })), ...installed];
  },

  openAnalyzer: () => new NativeAnalyzer(),
};
