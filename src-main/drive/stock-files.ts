import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../installation.ts';
import type { Fixture, Program } from '../model/program.ts';
import { STOCK_FILES } from '../model/values.ts';

const DOCUMENTS = join(packageRoot, 'samples', 'documents');
/** GTK's Open dialog would start among the recent files, of which a fresh home has none. */
const GTK_SETTINGS = {
  '~/.config/glib-2.0/settings/keyfile': ['settings', 'gtk4/settings']
    .map((path) => `[org/gtk/${path}/file-chooser]\nstartup-mode='cwd'\n`)
    .join(''),
};

/** The files that Rummage adds to every test. None takes the place of a fixture, and no document that of the program's. */
export function stockFilesFor({ fixtures, folder }: Program): Fixture[] {
  const texts = Object.entries({ ...STOCK_FILES, ...GTK_SETTINGS }).map(([path, text]) => ({
    path,
    base64: btoa(text),
  }));
  const documents = readdirSync(DOCUMENTS)
    .filter((path) => !existsSync(join(folder, path)))
    .map((path) => ({ path, base64: readFileSync(join(DOCUMENTS, path), 'base64') }));
  return [...texts, ...documents].filter(({ path }) => !fixtures.some((fixture) => fixture.path === path));
}
