import { existsSync } from 'node:fs';
import { glob, readFile, realpath } from 'node:fs/promises';
import { basename, delimiter, dirname, join, resolve } from 'node:path';
import { findExecutable } from '../../desktop/executable.ts';
import type { MainProcess } from '../program-code.ts';

const OPTION_WITH_VALUE = /^-[WX]$/;
const IMPORT = /^\s*(?:from|import)\s+(\w+)/gm;

const textOf = (file: string) => readFile(file, 'utf8').catch(() => '');

/** Where packages are installed, with the folders that an editable install points to. */
async function siteFolders({ words: [python = ''], searchPaths, folder }: MainProcess): Promise<string[]> {
  // The executable of a virtual environment is a link out of it, so its name in the command counts.
  const prefix = resolve(findExecutable(python, searchPaths.PATH, folder) ?? '/', '../..');
  const folders: string[] = [];
  for await (const site of glob('{,local/}lib/python3*/{site,dist}-packages', { cwd: prefix })) {
    const cwd = join(prefix, site);
    folders.push(cwd);
    for await (const file of glob('*.pth', { cwd })) {
      folders.push(...((await textOf(join(cwd, file))).match(/^\/.*/gm) ?? []));
    }
  }
  return folders;
}

/** The files and folders of a Python program: all beside its script, and the installed packages that that imports. */
export async function pythonModules(process: MainProcess): Promise<string[]> {
  const { words, folder, searchPaths } = process;
  const at = words.findIndex(
    (word, index) => index > 0 && !word.startsWith('-') && !OPTION_WITH_VALUE.test(words[index - 1] ?? ''),
  );
  const entry = words[at] ?? '';
  const sites = await siteFolders(process);
  const packagesIn = (places: string[], names: string[]) =>
    places.flatMap((place) => names.flatMap((name) => [join(place, name), join(place, `${name}.py`)]));
  const added = (searchPaths.PYTHONPATH ?? '')
    .split(delimiter)
    .filter(Boolean)
    .map((path) => resolve(folder, path));
  if (words[at - 1] === '-m') {
    const names = entry.split('.').slice(0, 1);
    const isInstalled = packagesIn(sites, names).some(existsSync);
    return [...added, ...packagesIn(sites, names), ...(isInstalled ? [] : [folder])];
  }

  const script = await realpath(resolve(folder, entry)).catch(() => undefined);
  if (at < 0 || script === undefined) return added;
  const imported = Array.from((await textOf(script)).matchAll(IMPORT), ([, name = '']) => name);
  // The neighbours of an installed command are other programs. In a checkout, its package is one folder up.
  const own =
    basename(dirname(script)) === 'bin'
      ? packagesIn([resolve(script, '../..')], imported)
      : [dirname(script)];
  return [script, ...own, ...added, ...packagesIn(sites, imported)];
}
