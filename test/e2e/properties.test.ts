import { afterAll, describe, expect, it } from 'vitest';
import { replayVerdict } from '../../src-main/bugs/replay-verdict.ts';
import { lengthOf } from '../../src-main/bugs/steps.ts';
import { expectationOf } from '../../src-main/files/replay-file.ts';
import { ModelBuilder } from '../../src-main/model/model-builder.ts';
import { shrinkFirstFinding } from '../support/bare-contexts.ts';
import { workersFor } from '../support/java-fixture.ts';
import { doodleWith } from '../support/planted-faults.ts';

/** For each property: the sample's fault, the steps before its try, what it is tried on, and the shortest length. */
const WRONG_RESULTS = {
  undo: ['undo', ['Canvas/drag'], 'Image/Rotate', 3],
  redo: ['redo', [], 'Canvas/drag', 3],
  cancel: ['cancel', [], 'Image/Sheet', 4],
  toggle: ['toggle', [], 'View/Grid', 2],
  'save-and-open': ['save', ['Canvas/drag'], 'File/Save as', 5],
  leak: ['leak', [], 'View/Brush', 3],
} as const;

const faulty = workersFor(doodleWith(Object.values(WRONG_RESULTS).map(([fault]) => fault)));
const sound = workersFor(doodleWith([]));
afterAll(() => Promise.all([faulty.close(), sound.close()]));

describe.each(Object.entries(WRONG_RESULTS))('the property %s', (property, [, before, event, length]) => {
  it('finds the planted wrong result at its shortest, and holds without it', async () => {
    const tried = { event, check: { property, choices: [1] } };
    const steps = [...['Ink/Red', ...before].map((id) => ({ event: id })), tried];
    const result = await faulty.run({ steps });
    expect(result.findings).toMatchObject([{ kind: 'property', property }]);

    const shrunk = await shrinkFirstFinding(faulty, new ModelBuilder(), steps, result);
    expect(shrunk.steps.map((step) => step.event)).toEqual([...before, event]);
    expect(lengthOf(shrunk.result.performed)).toBe(length);

    const replayed = { steps: shrunk.steps, expected: expectationOf(shrunk.finding) };
    expect(replayVerdict(replayed, await sound.run(replayed))).toEqual({ kind: 'passed' });
  });
});

it('asks nothing of Redo for an edit that shows only as a selection', async () => {
  const events = ['Image/Flip/Vertical', 'Edit/Copy', 'Toolbar/New', 'Toolbar/Zoom in', 'Toolbar/Zoom in'];
  const steps = [
    { event: 'Canvas/drag', value: '1,1 99,99' },
    ...events.map((event) => ({ event })),
    { event: 'Edit/Paste', check: { property: 'redo', choices: [] } },
  ];
  const { findings, outcomes } = await sound.run({ steps });
  expect(findings).toEqual([]);
  expect(outcomes.at(-1).detail).toContain('only as a selection');
});

it('weaves properties into a test, whose own steps are all still done', async () => {
  const steps = ['Canvas/drag', 'Image/Rotate', 'Edit/Duplicate', 'View/Zoom in'].map((event) => ({ event }));
  const result = await sound.run({ steps, weave: { seed: 1, ways: {} } });
  expect(result).toMatchObject({ findings: [], outcomes: steps.map(() => 'done'), checks: { undo: {} } });
  expect(result.checks.undo.tried).toBeGreaterThan(0);
  expect(result.performed.filter(({ inserted }) => !inserted)).toMatchObject(steps);
});
