// The GTK 4 fixtures on conda-forge's GTK, which is newer than Debian's and differs in what it tells of itself.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { runCommand } from '../../scripts/run-command.ts';
import { packageRoot } from '../../src-main/installation.ts';
import { benchOption, printTable } from '../support/benchmark.ts';
import { workersFor } from '../support/java-fixture.ts';
import { pythonFixture } from '../support/python-fixture.ts';

const prefix = benchOption('prefix') ?? join(packageRoot, '.cache', 'recent-gtk');
const schemas = join(prefix, 'share/glib-2.0/schemas');
const REMEDY = 'This benchmark needs micromamba, and a way to conda-forge.';

/** A fixture, its steps, and what the program then shows. */
const CASES = [
  [['native-gallery/gtk4.py'], ['Go', 'Go menu/Deeper', 'Go menu/Deepest'], 'deepest'],
  [['native-gallery/gtk4.py'], ['Fruit', 'Fruit menu/Pear'], 'Pear'],
  [['file-dialogs/open.py', '4'], ['Browse', 'Pick/File name/choose file=sample.txt'], 'sample.txt'],
] as const;

if (!existsSync(join(schemas, 'gschemas.compiled'))) {
  const packages = ['gtk4>=4.14', 'pygobject'];
  runCommand(
    ['micromamba', 'create', '--yes', '--quiet', '--prefix', prefix, '-c', 'conda-forge', ...packages],
    REMEDY,
  );
  runCommand([join(prefix, 'bin/glib-compile-schemas'), schemas], REMEDY);
}

const rows = [];
for (const [[script, ...words], written, shown] of CASES) {
  const command = pythonFixture(script, ...words).with(0, join(prefix, 'bin/python'));
  const program = { toolkit: 'atspi', environment: { GSETTINGS_SCHEMA_DIR: schemas } };
  const workers = workersFor(command, { program });
  const steps = written.map((step) => step.split('=')).map(([event = '', value]) => ({ event, value }));
  const { outcomes, performed } = await workers.run({ steps, states: true }).finally(() => workers.close());
  assert.deepEqual(
    outcomes,
    steps.map(() => 'done'),
  );
  assert.ok(JSON.stringify(performed.at(-1)?.state).includes(`"${shown}"`), `${shown} is not shown`);
  rows.push([written.join(', '), shown]);
}
printTable([['Steps', 'The program showed'], ...rows]);
