// Every target must do the same job on the same small program: find, shrink and replay its planted faults.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { causeOf, sameCause } from '../../src-main/bugs/cause.ts';
import { runStrategy } from '../../src-main/engine/run-strategy.ts';
import { Explorer } from '../../src-main/explore/explorer.ts';
import { expectationOf } from '../../src-main/files/replay-file.ts';
import { ModelBuilder } from '../../src-main/model/model-builder.ts';
import { replay, shrinkFirstFinding } from '../support/bare-contexts.ts';
import { electronFixture } from '../support/electron-fixture.ts';
import { javaFixture, workersFor } from '../support/java-fixture.ts';
import { javaFxFixture, swtFixture } from '../support/jvm-toolkit-fixtures.ts';
import { pythonFixture } from '../support/python-fixture.ts';
import { recordingTester } from '../support/recording-tester.ts';

/** Each has five buttons. Rest does nothing, Push enables Pop, Pop throws, and Crash and Smash end it alike. */
const PROGRAMS = [
  { name: 'Swing', toolkit: 'swing', command: ['java', '-jar', javaFixture('stack-swing', 'Stack')] },
  { name: 'JavaFX', toolkit: 'javafx', command: javaFxFixture('stack-javafx', 'Stack') },
  { name: 'SWT', toolkit: 'swt', command: swtFixture('stack-swt', 'Stack') },
  { name: 'Tk, by sight', toolkit: 'sight', command: pythonFixture('sight/stack.py') },
  { name: 'GTK 3', toolkit: 'atspi', command: pythonFixture('stack-native/gtk.py', '3') },
  { name: 'GTK 4', toolkit: 'atspi', command: pythonFixture('stack-native/gtk.py', '4') },
  { name: 'Qt', toolkit: 'atspi', command: pythonFixture('stack-native/qt.py') },
  { name: 'Electron', toolkit: 'electron', command: electronFixture('stack-electron') },
];

describe.each(PROGRAMS)('$name', ({ toolkit, command }) => {
  const executor = workersFor(command);
  const model = new ModelBuilder();
  const deadline = Date.now() + 3_600_000;
  /** By the event that failed. */
  const failures = new Map();

  beforeAll(async () => {
    const strategy = new Explorer(model, { isExcluded: () => false });
    const onResult = (_, result) => {
      for (const finding of result.findings)
        failures.set(result.performed[finding.after].event, { finding, result });
    };
    await runStrategy({ strategy, executor, model, deadline, onResult });
  });
  afterAll(() => executor.close());

  test('is detected, and its widgets become the same events', () => {
    expect(executor.toolkit).toBe(toolkit);
    expect(model.events.map(({ id }) => id)).toEqual(
      expect.arrayContaining(['Rest', 'Push', 'Pop', 'close']),
    );
    expect(model.get('Pop').startsEnabled).toBe(false);
    expect(model.get('close').quits).toBe(true);
  });

  test('gives up its three faults, and no other', () => {
    expect([...failures.keys()].sort()).toEqual(['Crash', 'Pop', 'Smash']);
    const [crash, smash] = ['Crash', 'Smash'].map((event) => failures.get(event));
    expect([crash.finding.kind, smash.finding.kind]).toEqual(['exit', 'exit']);
    expect(
      sameCause(...[crash, smash].map(({ finding, result }) => causeOf(finding, result.performed))),
    ).toBe(false);
  });

  test('has a long failure shrunk to its two steps, which replay', async () => {
    const steps = ['Rest', 'Push', 'Rest', 'Pop'].map((event) => ({ event }));
    const result = await executor.run({ steps });
    const shrunk = await shrinkFirstFinding(executor, model, steps, result);
    expect(shrunk).toMatchObject({ minimal: true, steps: [{ event: 'Push' }, { event: 'Pop' }] });

    const expected = expectationOf(failures.get('Pop').finding);
    expect(await replay({ steps: shrunk.steps, expected }, executor)).toMatchObject({ kind: 'reproduced' });
  });
});

/** Each has the same lists, table, tree, map, divider and form. GTK 4 makes its rows of ordinary widgets. */
const GESTURE_PROGRAMS = [
  { name: 'Swing', toolkit: 'swing', command: ['java', '-jar', javaFixture('gestures/swing', 'Gestures')] },
  { name: 'GTK 3', toolkit: 'atspi', command: pythonFixture('gestures/gtk.py') },
  { name: 'Qt', toolkit: 'atspi', command: pythonFixture('gestures/qt.py') },
  { name: 'Electron', toolkit: 'electron', command: electronFixture('gestures/electron') },
];

/** An event, its value, and what the program should then have heard. */
const GESTURES = [
  ['Rows/select', '#1+#3', 'rows [1, 3]'],
  ['Rows/select', '#2..#4', 'rows [2, 3, 4]'],
  ['Rows/drag item', '#1 to Basket', 'dropped'],
  ['Rows/select', '#last', 'rows [200]'],
  ['Rows/select', '#middle', 'rows [101]'],
  ['Stock/edit', '#2:2=twelve', 'cell twelve'],
  ['Stock/edit', '#1:3=#last', 'cell L'],
  ['Column headers/select', 'Count', 'header Count'],
  ['Column headers/drag item', '#1 to #2', 'column moved'],
  ['Places/expand', 'Town', 'place Desk'],
  ['Map/hover', undefined, 'pointed at'],
  ['Map/scroll', 'down', 'wheel down'],
  ['Map/scroll', 'control+up', 'zoom up'],
  ['Divider/slide', 'minimum', 'divider at the edge'],
  ['Code/type', 'x1\n', 'entered x1'],
  ['resize', 'maximised', 'wide'],
  ['resize', 'narrow', expect.any(String)],
  ['Ring', undefined, 'rang'],
];

describe.each(GESTURE_PROGRAMS)('gestures on $name', ({ name, toolkit, command }) => {
  const steps = GESTURES.map(([event, value]) => ({ event, value }));
  let result;
  beforeAll(async () => {
    const executor = workersFor(command, { program: { toolkit } });
    result = await executor.run({ steps, states: true }).finally(() => executor.close());
  });

  test('each arrives', () => {
    const { outcomes, performed, findings } = result;
    expect({ outcomes, findings }).toEqual({ outcomes: steps.map(() => 'done'), findings: [] });
    const heard = performed.map(({ event, value, state }) => [event, value, state.Heard?.value]);
    expect(heard).toEqual(GESTURES);
  });

  test.runIf(name === 'Swing')('nothing is dropped onto an excluded widget', async () => {
    const executor = workersFor(command, { exclude: ['Basket/*'] });
    const drop = { event: 'Rows/drag item', value: '#1 to Basket' };
    const { outcomes } = await executor.run({ steps: [drop] }).finally(() => executor.close());
    expect(outcomes).toMatchObject([{ reason: 'excluded' }]);
  });

  test("a tester's own are written down, or reported as missed", async () => {
    const tester = await recordingTester(command, toolkit, result);
    const { at, click, drag, send } = tester;
    await click(at('Rows/select', 40, 8));
    await click(at('Rows/select', 40, 100), { modifier: 'control' });
    await click(at('Basket/select', 40, 8), { times: 2 });
    await drag(at('Rows/select', 40, 8), at('Basket/select', 40, 60));
    await send({ kind: 'move', ...at('Map/scroll', 40, 40) });
    for (const notches of [1, 1]) await send({ kind: 'scroll', notches });
    await click(at('Code/type', 20, 8));
    await send({ kind: 'text', text: 'x1' });
    await send({ kind: 'key', stroke: 'tab' });
    await send({ kind: 'text', text: ' ' });
    await drag(at('Bell', 12, 10), at('Bell', 20, 38));
    if (name === 'Qt') await click(at('Bell', 12, 10));
    for (const stroke of [name === 'Qt' ? 'down' : 'alt+b', 'down', 'enter'])
      await send({ kind: 'key', stroke });
    await click(at('Map/scroll', 40, 40), { button: 'middle' });

    expect(await tester.finish()).toEqual([
      ['Rows/select', '#1'],
      ['Rows/select', expect.stringMatching(/^#1\+#[5-8]$/)],
      ['Basket/open', '#1'],
      ['Rows/drag item', '#1 to Basket'],
      ['Map/scroll', 'down 2'],
      ['Code/type', 'x1'],
      ['keyboard', 'tab'],
      ['Ring', undefined],
      ['Bell/Mute', undefined],
      // Electron does not tell which item of a menu is highlighted.
      toolkit === 'electron' ? ['keyboard', 'alt+b down enter'] : ['Bell/Test', undefined],
      'a middle click on Map',
    ]);
  });
});
