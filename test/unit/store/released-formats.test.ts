import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { readReplayFile } from '../../../src-main/files/replay-file.ts';
import { Library } from '../../../src-main/library/library.ts';
import { tempFolder } from '../../support/temp-folder.ts';

// Each was written by "rummage test" on the sample with its `statistics` fault, whose bug then got a note.
const STORES = join(import.meta.dirname, '../../fixtures/stores');

it.for(readdirSync(STORES))('reads all that %s holds', (name) => {
  const folder = tempFolder();
  copyFileSync(join(STORES, name), join(folder, name));
  const library = Library.open(join(folder, name));
  onTestFinished(() => library.close());
  const { projects, designs, models, runs, bugs } = library;

  const [project] = projects.list();
  expect(project).toMatchObject({ name: 'doodle', openBugs: 1 });
  expect(designs.suggestedPartitions(project.id)).not.toEqual([]);
  expect(models.get(project.id).model.events).toContainEqual(expect.objectContaining({ id: 'Edit/Undo' }));
  expect(atob(models.portrait(project.id, 'main'))).toContain('PNG');

  const bug = bugs.detail(bugs.list(project.id)[0].id);
  expect(bug).toMatchObject({ note: 'Planted', minimal: true, length: 1 });
  expect(bug.stack.find(({ place }) => place).place.file).toBe('doodle/Drawing.java');

  const { run, report, files } = runs.writeReports(runs.latest().id, join(folder, 'out'));
  expect(runs.tests(run.id)).toHaveLength(run.totals.tests);
  expect(runs.heatMap(run.id, 'edit').events).toContain('Edit/Undo');
  expect(runs.coverageOf(run.id, 'doodle/Drawing.java').lines).toContainEqual(
    expect.objectContaining({ covered: true }),
  );
  expect(readFileSync(files.html, 'utf8')).toContain('ArithmeticException');
  expect(readReplayFile(report.bugs[0].replay).steps).toMatchObject([{ event: 'Toolbar/Statistics' }]);
});
