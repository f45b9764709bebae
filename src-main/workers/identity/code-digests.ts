import { createHash } from 'node:crypto';
import nodeFs from 'node:fs';
import { join } from 'node:path';
import pMap from 'p-map';
import type { CodeRoot } from '../../targets/program-code.ts';

/** Under Electron, `node:fs` takes an `.asar` archive for a folder. */
const fs = (process.getBuiltinModule('original-fs') as typeof nodeFs | undefined) ?? nodeFs;

/** A command may name a whole home folder or a film, and the budget is running. */
const MAX_ENTRIES = 50_000;
const MAX_BYTES = 2 ** 30;
const FILES_AT_ONCE = 8;
const TOOL_FOLDERS = new Set(['node_modules', 'site-packages', '__pycache__', '.git', '.cache']);

interface CodeFile {
  path: string;
  /** Within its root. Empty for a root that is a file. */
  name: string;
}

/** The nearest folders are read first, and in a fixed order, so that the limit always cuts at the same place. */
async function filesOf({ path, names, shallow }: CodeRoot): Promise<CodeFile[]> {
  const stats = await fs.promises.stat(path).catch(() => undefined);
  if (!stats?.isDirectory()) return stats?.isFile() ? [{ path, name: '' }] : [];
  const files: CodeFile[] = [];
  const folders = [''];
  let seen = 0;
  for (const folder of folders) {
    const entries = await fs.promises.readdir(join(path, folder), { withFileTypes: true }).catch(() => []);
    const holdsReports = entries.some(({ name }) => name === 'junit.xml');
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const name = join(folder, entry.name);
      if (entry.isDirectory()) {
        if (!shallow && !TOOL_FOLDERS.has(entry.name)) folders.push(name);
      } else if (names.test(entry.name) && !(holdsReports && entry.name === 'report.html')) {
        files.push({ path: join(path, name), name });
      }
    }
    if ((seen += entries.length) > MAX_ENTRIES) break;
  }
  return files;
}

async function digestOf(file: string): Promise<string> {
  const digest = createHash('sha1');
  try {
    // A link may lead to a pipe or a device, which never ends.
    const stats = await fs.promises.stat(file);
    if (!stats.isFile() || stats.size === 0) return '';
    const end = Math.min(stats.size, MAX_BYTES) - 1;
    const chunks = fs.createReadStream(file, { end, highWaterMark: Math.min(stats.size, 2 ** 20) });
    for await (const chunk of chunks) digest.update(chunk as Buffer);
  } catch {
    // A file may be executable and not readable.
  }
  return digest.digest('hex');
}

/** A sorted line for each file under these roots, with its name within its root and a hash of its content. */
export async function digestsOf(roots: CodeRoot[]): Promise<string[]> {
  const distinct = new Map(roots.map((root) => [[root.path, root.names, root.shallow].join('\0'), root]));
  const files = (await pMap(distinct.values(), filesOf, { concurrency: FILES_AT_ONCE })).flat();
  const paths = new Set(files.map(({ path }) => path));
  const digests = new Map(
    await pMap(paths, async (path) => [path, await digestOf(path)] as const, { concurrency: FILES_AT_ONCE }),
  );
  return [...new Set(files.map(({ path, name }) => `${name} ${digests.get(path) ?? ''}`))].sort();
}
