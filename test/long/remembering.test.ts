// What a program saves comes back to it: its settings at a restart, and its documents in later tests.
import { expect, onTestFinished, test } from 'vitest';
import { ModelBuilder } from '../../src-main/model/model-builder.ts';
import { electronFixture } from '../support/electron-fixture.ts';
import { javaFixture, workersFor } from '../support/java-fixture.ts';
import { pythonFixture } from '../support/python-fixture.ts';

const SWING = ['java', '-jar', javaFixture('remembering/swing', 'Remembering')];
const GTK = pythonFixture('remembering/gtk.py');

function steps(...written: string[]) {
  return { steps: written.map((step) => step.split(/=(.*)/)).map(([event, value]) => ({ event, value })) };
}

function start(command: string[], settings = {}) {
  const workers = workersFor(command, settings);
  onTestFinished(() => workers.close());
  return workers;
}

test.each([
  ['swing', SWING],
  ['atspi', GTK],
  ['electron', electronFixture('remembering/electron')],
])('on %s, a restart meets the saved settings, and the next test does not', async (toolkit, command) => {
  const workers = start(command, { program: { toolkit } });
  const first = await workers.run(steps('restart', 'Zoom'));
  expect(first).toMatchObject({ outcomes: ['done', 'done'], findings: [] });
  expect(first.sightings.map(({ id }) => id)).toContain('restart');
  const second = await workers.run(steps('Zoom', 'restart'));
  expect(second.findings).toMatchObject([{ after: 1, message: expect.stringContaining('1.5') }]);
});

test('a restart does not close a window that the design says to leave open', async () => {
  const { outcomes } = await start(SWING, { exclude: ['close'] }).run(steps('restart'));
  expect(outcomes).toMatchObject([{ reason: 'excluded' }]);
});

test('the window of a native child process belongs to the step that started it', async () => {
  const result = await start(GTK, { program: { toolkit: 'atspi' } }).run(
    steps('New window', 'Child/Zoom', 'Child/close'),
  );
  expect(result.outcomes).toEqual(['done', 'done', 'done']);
  expect(result.performed[0].effects.opened).toEqual(['Child']);
});

test('a dialog is offered what fits its filter, and a saved file opens on any worker', async () => {
  const workers = start(SWING);
  const model = new ModelBuilder();
  const chooser = (window: string) => `${window}/File name/choose file`;
  model.absorb(await workers.run(steps('Import', chooser('Import'), 'Save', `${chooser('Save')}=Größe`)));
  expect(model.get(chooser('Import')).openings).toEqual([
    steps('Import', `${chooser('Import')}=sample.wav`).steps,
  ]);
  expect(model.get(chooser('Save')).openings).toBeUndefined();

  model.absorb(await workers.run(steps('Open', chooser('Open'))));
  const [opening] = model.get(chooser('Open')).openings;
  const { performed } = await start(SWING).run({ steps: opening, strict: true, states: true });
  expect(JSON.stringify(performed[1].state)).toMatch(/saved-\w+\.memo7/);
});
