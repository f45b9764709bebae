import { expect, it } from 'vitest';
import { modelChanges } from '../../../src-main/model/model-changes.ts';

const event = (id, more) => ({
  id,
  label: id,
  role: 'button',
  gesture: 'click',
  kind: 'system',
  reach: [],
  ...more,
});
const wiring = (type) => ({ listeners: [{ kind: 'action', type, own: true }] });
const inDialog = event('Find/Next', { reach: [{ event: 'Find' }] });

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

it('takes nothing for removed that a partial model did not reach', () => {
  const before = { events: [event('Find'), inDialog], complete: true };
  const removed = (performed) =>
    modelChanges(before, { events: [event('Find', { performed })], complete: false }).removed;
  expect([removed(false), removed(true)]).toEqual([[], ['Find/Next']]);
});
