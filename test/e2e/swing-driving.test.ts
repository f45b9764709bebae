import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { Explorer } from '../../src-main/explore/explorer.ts';
import { flowGraph, interactionGraph } from '../../src-main/model/graphs.ts';
import { ModelBuilder } from '../../src-main/model/model-builder.ts';
import { runStrategy } from '../../src-main/engine/run-strategy.ts';
import { javaFixture, workersFor } from '../support/java-fixture.ts';

const model = new ModelBuilder();
const workers = workersFor(['java', '-jar', javaFixture('gallery', 'Gallery')]);

/** Steps are written `event` or `event=value`. */
function run(steps, options = {}) {
  const parsed = steps.map((step) => step.split('=')).map(([event, value]) => ({ event, value }));
  return workers.run({ steps: model.plan(parsed), states: true, ...options });
}

function heard(result) {
  return (result.performed.at(-1)?.state ?? result.startState).Heard.value;
}

beforeAll(async () => {
  const strategy = new Explorer(model, { isExcluded: (id) => /^Faults\/|Litter/.test(id) });
  await runStrategy({ strategy, executor: workers, model, deadline: Date.now() + 3_600_000 });
}, 400_000);
afterAll(() => workers.close());

describe('exploring', () => {
  test('classifies events as the array paper does', () => {
    const kinds = Object.fromEntries(model.events.map(({ id, kind }) => [id, kind]));
    expect(model.complete).toBe(true);
    expect(kinds).toMatchObject({
      'Go/Deeper': 'menu',
      'Go/Deeper/Deepest': 'system',
      'Go/Ask': 'opens-modal',
      'Go/Cover': 'opens-modeless',
      'Input (Your name)/OK': 'terminal',
      'Form/Canvas/context menu': 'menu',
      close: 'terminal',
    });
    expect(model.get('close').quits).toBe(true);
  });

  test('finds what lies behind an event that starts disabled', async () => {
    expect(model.get('Go/Locked')).toMatchObject({ startsEnabled: false, performed: true });
    expect((await run(['Vault/OK'])).outcomes).toEqual(['done']);
  });

  test('keeps stock dialogs to a few events', () => {
    const eventsOf = (window) => model.events.filter((event) => event.window === window).map(({ id }) => id);
    expect(eventsOf('Open')).toEqual(['Open/File name/choose file', 'Open/Cancel', 'Open/close']);
    expect(eventsOf('Colour').length).toBeLessThan(10);
  });

  test('builds both graphs', () => {
    const [flow, interaction] = [flowGraph(model.snapshot()), interactionGraph(model.snapshot())];
    expect(flow.follows('Go/Deeper')).toEqual(['Go/Deeper/Deepest']);
    expect(flow.follows('Go/Open')).not.toContain('Go');
    expect(flow.follows('Open/Cancel')).toContain('Go');
    expect(interaction.events).not.toContain('Go/Open');
    expect(interaction.follows('Open/Cancel')).toContain('Go/Deeper/Deepest');
    expect(interaction.follows('close')).toEqual([]);
  });
});

describe('steps', () => {
  const awkward = 'Größe 日本語 😀 @^"<b>';
  test.each([
    [['Go/Deeper/Deepest'], 'deepest'],
    [['Form/Name/type=old', `Form/Name/type=${awkward}`, 'Form/Name/press Enter'], `entered ${awkward}`],
    [['Form/Bold'], 'bold true'],
    [['Form/Fruit/select=Fruit 27'], 'Fruit 27'],
    [['Form/Volume/slide=maximum'], 'volume 9'],
    [['Form/Copies/type=42', 'Form/Copies/slide=up'], 'copies 43'],
    [['Form/Star'], 'star'],
    [['Form/Canvas/drag=10,20 70,80'], '10,20 to 70,80'],
    [['Form/Canvas/click=50,50', 'Form/Canvas/click=50,50'], 'clicks 1'],
    [['Form/Canvas/double-click=50,50'], 'clicks 2'],
    [['Context menu/Wipe'], 'wipe'],
    [['press Ctrl+Shift+D'], 'key'],
    [['Data/List/select=#2'], 'Beech'],
    [['Data/Tree/select=Right'], 'Right'],
    [['Data/Table/select=#4', 'Data/Table/type=x'], 'cell dx'],
    [['Long/Far down'], 'far down'],
    [['Desk/Note/Pin'], 'pin'],
    [['Input (Your name)/Your name?/type=Ada', 'Input (Your name)/OK'], 'Ada'],
    [['Open/File name/choose file=sample.txt'], 'sample.txt true'],
    [['Go/Cover', 'Form/Star'], 'star'],
    [['Go/Ask', 'Go', 'Form/Star'], 'star'],
    [['Faults/Slow'], 'slow'],
  ])('%j arrives', async (steps, expected) => {
    const result = await run(steps);
    expect(result.outcomes).toEqual(steps.map(() => 'done'));
    expect(heard(result)).toBe(expected);
  });

  test('an id outlives its label', async () => {
    const { performed } = await run(['Go/Count', 'Go/Count']);
    expect(performed.map(({ event, label, reaching }) => [event, label, reaching])).toEqual([
      ['Go', 'Go', true],
      ['Go/Count', 'Count', false],
      ['Go', 'Go', true],
      ['Go/Count', 'Count again', false],
    ]);
  });

  test('a step that cannot be done is neither a pass nor a failure', async () => {
    const result = await run(['Go/Locked', 'No/Such', 'Desk/Note/close', 'Desk/Note/Pin', 'Form/Star']);
    expect(result.outcomes.map((outcome) => outcome.reason ?? outcome)).toEqual([
      'disabled',
      'missing',
      'done',
      'missing',
      'done',
    ]);
    expect(result).toMatchObject({ ended: 'completed', findings: [] });
  });

  test('a way that leads nowhere is given up, and a window that it opened is a step of its own', async () => {
    const lost = { event: 'No/Such', reach: [{ event: 'Go' }, { event: 'Go/Ask' }] };
    const steps = Array(3)
      .fill([lost, { event: 'Form/Star' }])
      .flat();
    const { performed } = await workers.run({ steps });
    const asks = performed.filter(({ event }) => event === 'Go/Ask');
    expect(asks.map(({ reaching }) => reaching)).toEqual([false, false]);
  });

  test('a strict test finds a widget that has moved, and stops at one that is gone', async () => {
    const result = await run(['Old panel/Deepest', 'No/Such', 'Form/Star'], { strict: true });
    expect(heard(result)).toBe('deepest');
    expect(result.outcomes).toEqual([
      'done',
      { reason: 'missing', detail: expect.stringContaining('No/Such') },
    ]);
  });
});

test('a double-click never slips into a drag', async () => {
  const tally = workersFor(['java', '-jar', javaFixture('tally', 'Tally')]);
  onTestFinished(() => tally.close());
  const result = await tally.run({ steps: Array(60).fill({ event: 'Canvas/double-click' }), states: true });
  expect(heard(result)).toBe('press 1;press 2;'.repeat(60));
});

test("AWT's own menus and lists are operated like any other", async () => {
  const awt = workersFor(['java', '-jar', javaFixture('awt-menus', 'Menus')]);
  onTestFinished(() => awt.close());
  const events = ['File/Recent/Oldest', 'File', 'Sheet/context menu', 'Context menu/Wipe', 'File/New'];
  const choices = ['Size', 'Rows'].flatMap((name) =>
    ['#last', '#2'].map((value) => ({ event: `${name}/select`, value })),
  );
  const { performed } = await awt.run({
    steps: [...events.map((event) => ({ event })), ...choices],
    states: true,
  });
  const chosen = performed.filter(({ inserted }) => !inserted).map(({ state }) => state.Heard.value);
  expect(chosen).toEqual([
    'Oldest',
    'Oldest',
    'Oldest',
    'Wipe',
    'New',
    'Size 30',
    'Size 2',
    'Row 30',
    'Row 2',
  ]);
});

test('a widget beyond the screen, or in a window without a size, is brought into view', async () => {
  for (const size of ['huge', 'tiny']) {
    const sized = workersFor(['java', '-jar', javaFixture('window-sizes', 'Sizes'), size]);
    const result = await sized.run({ steps: [{ event: 'Far' }], states: true }).finally(() => sized.close());
    expect(result.performed[0].state['main window'].title).toBe('Pressed');
  }
});

describe('endings', () => {
  test('an exception on another thread is blamed on the step that began it', async () => {
    const result = await run(['Faults/Throw later', 'Form/Star']);
    expect(result.findings).toMatchObject([
      { kind: 'exception', message: 'java.lang.IllegalStateException: later' },
    ]);
    expect(result.performed[result.findings[0].after].event).toBe('Faults/Throw later');
    expect(result).toMatchObject({ ended: 'completed', outcomes: ['done', 'done'] });
  });

  test('a quit is no failure, but a non-zero exit is', async () => {
    expect(await run(['Faults/Quit', 'Form/Star'])).toMatchObject({
      ended: 'quit',
      outcomes: ['done'],
    });
    expect((await run(['Faults/Exit with 3'])).findings).toMatchObject([{ kind: 'exit' }]);
  });

  test('a frozen event thread is a hang, with its stack', async () => {
    const { findings } = await run(['Faults/Freeze'], { hangMs: 1500 });
    expect(findings).toMatchObject([{ kind: 'hang', stack: expect.stringContaining('Gallery.pause') }]);
  });
});

describe('restarts', () => {
  test('a warm start has nothing left of the test before', async () => {
    const cold = await run(['Go/Litter'], { cold: true });
    const warm = await run([]);
    expect([cold.warm, warm.warm]).toEqual([false, true]);
    expect(heard(warm)).toBe(cold.startState.Heard.value);
  });

  test('a start that was only looked at serves the next test', async () => {
    const fresh = workersFor(['java', '-jar', javaFixture('gallery', 'Gallery')]);
    onTestFinished(() => fresh.close());
    await fresh.run({ steps: [] });
    const next = await fresh.run({ steps: [{ event: 'Go' }] });
    expect(next).toMatchObject({ warm: false, aheadMs: expect.any(Number), outcomes: ['done'] });
  });

  test('a step takes in the timers that it sets, in a warm start as in a cold one', async () => {
    const cold = await run(['Faults/Count down'], { cold: true });
    const warm = await run(['Faults/Count down']);
    expect([warm.warm, heard(warm), heard(cold)]).toEqual([true, 'count 0', 'count 0']);
  });

  test('a thread that will not stop costs a new process', async () => {
    await run(['Faults/Stubborn thread']);
    expect(await run(['Form/Star'])).toMatchObject({
      warm: false,
      outcomes: ['done'],
      restartRefusal: expect.stringMatching(/thread .* did not stop/),
    });
  });
});
