import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { Store } from '../../../db/store.ts';
import { Library } from '../../../src-main/library/library.ts';
import { COMMAND } from '../../support/stored-run.ts';
import { tempFolder } from '../../support/temp-folder.ts';

/** A library with one project, and a second connection that writes as a job's process would. */
export function openLibrary() {
  const folder = tempFolder();
  const library = Library.open(join(folder, 'data', 'store.db'));
  const store = new Store(join(folder, 'data', 'store.db'));
  onTestFinished(() => {
    library.close();
    store.close();
  });
  const { id } = library.projects.create({ command: COMMAND, folder, source: 'src' });
  return { ...library, store, folder, id };
}
