import { glob, readFile, realpath } from 'node:fs/promises';
import { delimiter, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { split } from 'shlex';
import type { MainProcess } from '../program-code.ts';

const MANIFEST = 'META-INF/MANIFEST.MF';
const PATH_OPTION = /^(-cp|-classpath|--class-path|-p|--module-path|-jar)$/;

/** Java reads further arguments from a word such as `@options`. */
async function argumentsOf({ words, folder }: MainProcess): Promise<string[]> {
  const expand = async (word: string) => {
    if (!word.startsWith('@')) return [word];
    const text = await readFile(resolve(folder, word.slice(1)), 'utf8');
    return split(text.replace(/^\s*#.*/gm, ''));
  };
  const expanded = await Promise.all(words.map((word) => expand(word).catch(() => [word])));
  return expanded.flat().flatMap((word) => /^(--[\w-]+)=(.*)/.exec(word)?.slice(1) ?? word);
}

/** The entries that a jar's manifest adds. A folder or a damaged jar adds none. */
async function manifestEntries(jar: string): Promise<string[]> {
  try {
    const manifest = unzipSync(await readFile(jar), { filter: ({ name }) => name === MANIFEST })[MANIFEST];
    const text = strFromU8(manifest ?? new Uint8Array()).replace(/\r?\n /g, '');
    const urls = /^Class-Path:(.*)/im.exec(text)?.[1]?.match(/\S+/g) ?? [];
    return urls.map((url) => fileURLToPath(new URL(url, pathToFileURL(jar))));
  } catch {
    return [];
  }
}

/** The real paths of the jars and folders on a JVM's class path and module path, opened yet or not. */
export async function classPathOf(process: MainProcess): Promise<Set<string>> {
  const words = await argumentsOf(process);
  const given = words.filter((_, index) => PATH_OPTION.test(words[index - 1] ?? ''));
  const lists = given.length > 0 ? given : [process.searchPaths.CLASSPATH ?? '.'];
  const entries: string[] = [];
  for (const entry of lists.flatMap((list) => list.split(delimiter))) {
    const path = resolve(process.folder, entry);
    if (!entry.endsWith('*')) entries.push(path);
    else
      for await (const jar of glob('*.{jar,JAR}', { cwd: resolve(path, '..') }))
        entries.push(resolve(path, '..', jar));
  }
  const found = new Set<string>();
  for (const entry of entries) {
    const path = await realpath(entry).catch(() => undefined);
    if (path === undefined || found.has(path)) continue;
    found.add(path);
    entries.push(...(await manifestEntries(path)));
  }
  return found;
}
