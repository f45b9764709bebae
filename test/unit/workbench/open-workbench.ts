import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { Store } from '../../../db/store.ts';
import { Workbench } from '../../../src-main/workbench/workbench.ts';
import { COMMAND } from '../../support/stored-run.ts';
import { tempFolder } from '../../support/temp-folder.ts';

/** A workbench with one project, and a second connection that writes as a job's process would. */
export function openWorkbench() {
  const folder = tempFolder();
  const workbench = Workbench.open(join(folder, 'data', 'store.db'));
  const store = new Store(join(folder, 'data', 'store.db'));
  onTestFinished(() => {
    workbench.close();
    store.close();
  });
  const { id } = workbench.projects.create({ command: COMMAND, folder, source: 'src' });
  return { ...workbench, store, folder, id };
}
