import { createHash, hash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { glob, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { findExecutable } from '../desktop/executable.ts';
import type { Program } from '../model/program.ts';

/** In a folder that the command names, only these count: the rest may be documents, or Rummage's reports. */
const CODE_FILE = /\.(class|jar|[cm]?js|py)$/;
/** A command may name a whole home folder or a film, and the budget is running. */
const MAX_ENTRIES = 10_000;
const MAX_BYTES = 256 * 2 ** 20;

async function codeAt(path: string): Promise<string[]> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isDirectory()) return stats?.isFile() ? [path] : [];
  const entries: string[] = [];
  for await (const entry of glob('**/*', { cwd: path, exclude: ['**/node_modules'] })) {
    if (entries.push(join(path, entry)) === MAX_ENTRIES) break;
  }
  return entries.filter((entry) => CODE_FILE.test(entry));
}

async function digestOf(file: string): Promise<string> {
  const digest = createHash('sha1');
  try {
    for await (const chunk of createReadStream(file, { end: MAX_BYTES })) digest.update(chunk as Buffer);
  } catch {
    // A file may be executable and not readable.
  }
  return digest.digest('hex');
}

/**
 * Identifies a build by its command's words, and by the content of the files and folders that those name or
 * that the running program was seen to have `loaded`. Where the files lie does not count.
 */
export async function buildOf({ command, folder }: Program, loaded: string[] = []): Promise<string> {
  const [name = '', ...words] = command;
  const plainWords = words.filter((word) => !existsSync(resolve(folder, word)));
  const named = [findExecutable(name, process.env.PATH, folder) ?? name, ...words, ...loaded].filter(Boolean);
  const digests = new Set<string>();
  for (const path of new Set(named.map((word) => resolve(folder, word)))) {
    for (const file of await codeAt(path)) digests.add(await digestOf(file));
  }
  return hash('sha1', JSON.stringify([plainWords, [...digests].sort()]));
}
