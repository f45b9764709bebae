import { expect, it } from 'vitest';
import { Explorer } from '../../../src-main/explore/explorer.ts';
import { ModelBuilder } from '../../../src-main/model/model-builder.ts';
import { emptyResult } from '../../../src-main/model/test.ts';
import { SimulatedGui } from '../../support/simulated-gui.ts';
import { editor } from '../../support/simulated-programs.ts';
import { drive } from '../../support/simulated-run.ts';

function explore(gui, limits) {
  const model = new ModelBuilder();
  const log = drive(new Explorer(model, { isExcluded: () => false }), gui, model, limits);
  const operated = (prefix) =>
    model.events.filter(({ id, performed }) => performed && id.startsWith(prefix)).length;
  return { model, operated, sequences: log.map(({ steps }) => steps.map(({ event }) => event)) };
}

const menu = (name, count, act) =>
  Array.from({ length: count }, (_, n) => ({ id: `${name}/${n}`, menus: [name], act }));

it('operates every event, and quits only at the end of a test', () => {
  const { model, sequences } = explore(editor());
  expect(model.complete).toBe(true);
  expect(model.events.filter(({ performed }) => !performed)).toEqual([]);
  expect(sequences.filter((events) => events.slice(0, -1).includes('File/Quit'))).toEqual([]);
});

it('reaches a window in another way than through Quit, once it knows one', () => {
  const effects = {
    appeared: [],
    vanished: [],
    enabled: [],
    disabled: [],
    changed: [],
    opened: [],
    closed: [],
  };
  const known = (id, label, more) => ({
    id,
    label,
    gesture: 'click',
    reach: [],
    reveals: [],
    enables: [],
    changes: [],
    ...more,
  });
  const events = [
    known('Quit', 'Quit', { quits: true }),
    known('New', 'New'),
    known('Changes/Discard', 'Discard', { reach: [{ event: 'Quit' }] }),
  ];
  const model = new ModelBuilder({ events, windows: [], complete: false });
  const performed = [{ event: 'New', effects: { ...effects, appeared: ['Changes/Discard'] } }];
  model.absorb({ ...emptyResult(false), performed });
  expect(model.get('Changes/Discard').reach).toEqual([{ event: 'New' }]);
});

it('leaves a long list of items that do the same until the others are done', () => {
  const gui = () =>
    new SimulatedGui(() => ({}), [...menu('Encodings', 200, () => '=same'), ...menu('Macros', 100)]);
  const early = explore(gui(), { ms: 6000 });
  expect(early.operated('Macros/')).toBe(100);
  expect(early.operated('Encodings/')).toBeLessThan(200);
  expect(explore(gui()).operated('Encodings/')).toBe(200);
});

it('takes fewer tests where a start is costly', () => {
  const tests = (startMs) =>
    explore(new SimulatedGui(() => ({}), menu('Menu', 500), { startMs })).sequences.length;
  expect(tests(4000)).toBeLessThan(tests(50) / 3);
});

it('presses a dialog’s OK after its fields', () => {
  const inForm = (id, more) => ({ id: `Form/${id}`, window: 'Form', ...more });
  const controls = [
    { id: 'Open', opens: 'Form' },
    inForm('OK', { closes: true }),
    inForm('Name', { gesture: 'type' }),
  ];
  expect(explore(new SimulatedGui(() => ({}), controls)).sequences).toContainEqual(['Form/Name', 'Form/OK']);
});
