import { globSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { Fixture } from '../model/program.ts';
import { UserError } from '../model/user-error.ts';
import { readFile } from './read-file.ts';

/** Every start of the program and every replay file gets a copy of them all. */
const LIMIT = { files: 100, megabytes: 16 };
/** What Windows and office programs leave beside documents. Hidden files are passed over too. */
const LITTER = /(^|[/\\])(Thumbs\.db|desktop\.ini|~\$[^/\\]*|[^/\\]*~)$/i;

/** The tester's documents, as files of the working folder. They keep their subfolders, since one may refer to another. */
export function readDocuments(folder: string): Fixture[] {
  const files = globSync('**/*', { cwd: folder })
    .filter((path) => !LITTER.test(path))
    .flatMap((path) => {
      const stats = statSync(join(folder, path), { throwIfNoEntry: false });
      return stats?.isFile() ? { path, size: stats.size } : [];
    });
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  if (files.length === 0)
    throw new UserError(`The documents folder ${folder} has no files.`, 'Put some there, or check the path.');
  if (files.length > LIMIT.files || bytes > LIMIT.megabytes * 2 ** 20) {
    throw new UserError(
      `The documents folder ${folder} is over the limit of ${String(LIMIT.files)} files and ${String(LIMIT.megabytes)} MB in all.`,
      'Name a folder with a few small documents.',
    );
  }
  return files
    .map(({ path }) => path)
    .sort()
    .map((path) => ({
      path: path.replaceAll(sep, '/'),
      base64: readFile(join(folder, path), 'the document', LIMIT.megabytes).toString('base64'),
    }));
}
