import { execFileSync } from 'node:child_process';
import { existsSync, globSync } from 'node:fs';
import { basename, resolve } from 'node:path';

/** Finds a source file by the end of its path, as a stack or a coverage probe names it. */
export type FindSource = (name: string) => string | undefined;

function filesIn(folder: string, source: string | undefined): string[] {
  if (source !== undefined) return globSync('**/*.*', { cwd: source }).map((file) => resolve(source, file));
  try {
    const list = execFileSync('git', ['ls-files', '-z', ':/'], {
      cwd: folder,
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: Infinity,
    });
    return list.split('\0').map((file) => resolve(folder, file));
  } catch {
    return [];
  }
}

export function findAmong(files: string[]): FindSource {
  const byName = Map.groupBy(files, (file) => basename(file));
  return (name) => {
    const namesakes = byName.get(basename(name)) ?? [];
    const fitting =
      namesakes.length > 1 ? namesakes.filter((file) => `/${file}`.endsWith(`/${name}`)) : namesakes;
    return fitting.length === 1 ? fitting[0] : undefined;
  };
}

/** Looks in the source folder or, without one, in the Git checkout that the program's folder is in. */
export function sourceFinder(folder: string, source: string | undefined): FindSource {
  let search: FindSource | undefined;
  return (name) => {
    const direct = resolve(source ?? folder, name);
    return existsSync(direct) ? direct : (search ??= findAmong(filesIn(folder, source)))(name);
  };
}
