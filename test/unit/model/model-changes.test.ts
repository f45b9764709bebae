import { expect, it } from 'vitest';
import { parseDesign } from '../../../src-main/design/parse-design.ts';
import { ModelBuilder } from '../../../src-main/model/model-builder.ts';
import { carryOver, modelChanges } from '../../../src-main/model/model-changes.ts';
import { SimulatedGui } from '../../support/simulated-gui.ts';

const event = (id, more) => ({
  id,
  label: id,
  role: 'button',
  gesture: 'click',
  kind: 'system',
  reach: [],
  reveals: [],
  ...more,
});
const wiring = (type) => ({ listeners: [{ kind: 'action', type, own: true }] });
const inDialog = (id) => event(id, { window: 'Find', reach: [{ event: 'Find' }] });

it('lists added, removed and changed events', () => {
  const before = [
    event('Cut'),
    event('Copy', { wiring: wiring('A$1') }),
    event('Save', { wiring: wiring('A$2') }),
  ];
  const after = [
    event('Paste'),
    event('Copy', { wiring: wiring('A$5') }),
    event('Save', { wiring: wiring('B') }),
  ];
  expect(modelChanges({ events: before, complete: true }, { events: after, complete: true })).toEqual({
    added: ['Paste'],
    removed: ['Cut'],
    changed: [{ event: 'Save', how: ['handler'] }],
  });
});

it.each([
  ['its opener was not operated', [event('Find')], []],
  ['its opener did not open it this time', [event('Find', { performed: true })], []],
  ['it opened without it', [event('Find', { performed: true }), inDialog('Find/All')], ['Find/Next']],
  ['its only opener is gone', [event('Cut')], ['Find', 'Find/Next']],
])('an event of a dialog, where %s', (_, events, removed) => {
  const before = { events: [event('Find'), inDialog('Find/Next')], complete: true };
  expect(modelChanges(before, { events, complete: true }).removed).toEqual(removed);
});

it('keeps a dialog that was not reached again, until it opens and shows what it has now', () => {
  const build = (...ids) =>
    new SimulatedGui(
      () => ({}),
      [{ id: 'Find', opens: 'Find' }, ...ids.map((id) => ({ id, window: 'Find' }))],
    );
  const older = new ModelBuilder();
  older.absorb(build('Find/Next', 'Find/Old').run([{ event: 'Find/Next' }]));
  const [gui, model] = [build('Find/Next'), new ModelBuilder()];
  model.absorb(gui.run([]));
  model.complete = true;

  expect(carryOver(older.snapshot(), model).removed).toEqual([]);
  expect(model.get('Find/Next')).toMatchObject({ inherited: true, performed: false });
  expect(
    parseDesign('partitions:\n  p:\n    events: [Find/Next, Find/Old]\n', model.snapshot()).diagnostics,
  ).toEqual([]);

  model.absorb(gui.run([{ event: 'Find' }]));
  expect(model.snapshot().events.map(({ id, inherited }) => [id, inherited])).toEqual([
    ['Find', undefined],
    ['Find/Next', undefined],
  ]);
});

it.each(['hang', 'exit'])('does not take a suppressed %s for quitting', (kind) => {
  const result = new SimulatedGui(() => ({}), [{ id: 'Run', quits: true }]).run([{ event: 'Run' }]);
  const model = new ModelBuilder();
  model.absorb({ ...result, suppressed: [{ kind }] });
  expect(model.get('Run').quits).toBe(false);
  model.absorb(result);
  expect(model.get('Run').quits).toBe(true);
});
