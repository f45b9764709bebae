import { afterAll, describe, expect, test } from 'vitest';
import { workersFor } from '../support/java-fixture.ts';
import { pythonFixture } from '../support/python-fixture.ts';

const TEXT = 'Größe @ <日本語> 😀';
const COMMON = [
  [`Name/type=${TEXT}`, TEXT],
  ['Far down', 'far down'],
];

/** Each step is written `event` or `event=value`, with what the program should then have heard. */
const GALLERIES = [
  {
    script: 'gtk3.py',
    steps: [
      ['Go/Deeper/Deepest', 'deepest'],
      ['Fruit/select=Pear', 'Pear'],
      ['Rows/select=#45', 'Row 45'],
      ...COMMON,
      ['Browse'],
      ['Open/press Ctrl+L'],
      ['Open/File name/choose file=sample.txt', 'sample.txt'],
    ],
  },
  {
    script: 'gtk4.py',
    steps: [
      ['Go'],
      ['Go menu/Deeper'],
      ['Go menu/Deepest', 'deepest'],
      ['Fruit'],
      ['Fruit menu/Pear', 'Pear'],
      ...COMMON,
    ],
  },
  {
    script: 'qt.py',
    steps: [
      ['Go/Deeper/Deepest', 'deepest'],
      ['Fruit/select=Pear', 'Pear'],
      ['List/select=#45', 'Row 45'],
      ...COMMON,
      ['Browse'],
      ['Open/File name/choose file=sample.txt', 'sample.txt'],
    ],
  },
];

describe.each(GALLERIES)('$script', ({ script, steps }) => {
  const workers = workersFor(pythonFixture(`native-gallery/${script}`), { program: { toolkit: 'atspi' } });
  afterAll(() => workers.close());

  test('every kind of widget gets its input, and the effect is seen as the step ends', async () => {
    const planned = steps.map(([step]) => step.split('=')).map(([event, value]) => ({ event, value }));
    const { outcomes, performed, findings } = await workers.run({ steps: planned, states: true });
    expect(outcomes).toEqual(steps.map(() => 'done'));
    expect(findings).toEqual([]);
    const heard = performed.filter(({ inserted }) => !inserted).map(({ state }) => state.Heard.value);
    expect(heard).toEqual(steps.map(([, expected]) => expected ?? expect.any(String)));
  });

  test('a blocked main loop is a hang', async () => {
    const { findings } = await workers.run({ steps: [{ event: 'Freeze' }], hangMs: 500 });
    expect(findings).toMatchObject([{ kind: 'hang' }]);
  });

  test('a critical is a finding, unless it comes with the start', async () => {
    const { findings, performed } = await workers.run({ steps: [{ event: 'Complain' }] });
    expect(findings).toMatchObject([{ origin: 'critical' }]);
    expect(performed).toHaveLength(1);
  });
});

test('a crash that comes late is not put down to the reading of widgets', async () => {
  const workers = workersFor(pythonFixture('native-gallery/qt.py'), { program: { toolkit: 'atspi' } });
  const result = await workers
    .run({ steps: [{ event: 'Crash later' }], lingerMs: 60_000 })
    .finally(() => workers.close());
  expect(result).toMatchObject({ findings: [{ message: 'Killed by SIGSEGV' }], suppressed: [] });
});
