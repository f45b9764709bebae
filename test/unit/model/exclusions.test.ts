import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { literalName } from '../../../src-main/model/event-pattern.ts';
import { nearMissFinder } from '../../../src-main/model/near-misses.ts';

const IDS = [
  ...['File', 'File/Save', 'File/Import', 'Edit', 'Edit/Cut', 'Edit/Delete all', 'Help', 'Help/About'],
  ...['Endgültig löschen', 'Löschen', 'Name/type', 'Row 1', 'Settings/OK', 'Message/OK', 'Question/Yes'],
];

const meant = (exclude, ids = IDS) => nearMissFinder(exclude)(ids).map(({ event }) => event);

test.each([
  ['Loschen', 'Löschen'],
  ['Loeschen', 'Löschen'],
  ['L?schen', 'Löschen'],
  ['LÃ¶schen', 'Löschen'],
  ['Lösche', 'Löschen'],
  ['Löshcen', 'Löschen'],
  ['main/Löschen', 'Löschen'],
  ['Endgltig lschen', 'Endgültig löschen'],
  ['Delete all', 'Edit/Delete all'],
  ['Edit/DeleteAll', 'Edit/Delete all'],
  ['Edit > Delete all', 'Edit/Delete all'],
  ['File/Delete all', 'Edit/Delete all'],
  ['Delete*', 'Edit/Delete all'],
  ['Hlep/*', 'Help/About'],
  ['Name', 'Name/type'],
])('%s nearly matches %s', (exclusion, event) => {
  expect(meant([exclusion])).toEqual([event]);
});

test.each(['löschen', 'Help/*', 'File/Export', 'Edit/Put', 'Row 2', 'Confirm/OK', 'Message/Yes', 'Admin/*'])(
  '%s raises no alarm',
  (exclusion) => {
    expect(meant([exclusion])).toEqual([]);
  },
);

test('an exclusion is no near miss once it matches, or if what it resembles is excluded too', () => {
  const find = nearMissFinder(['Print']);
  expect(find(['Paint'])).toEqual([{ exclusion: 'Print', event: 'Paint' }]);
  expect(find(['Paint', 'Print'])).toEqual([]);
  expect(meant(['Print', 'Paint'], ['Paint'])).toEqual([]);
});

test('exclusions that name events are never near misses', () => {
  const ids = fc.array(fc.string({ unit: fc.constantFrom(...'abö*/ .') }));
  fc.assert(
    fc.property(
      ids,
      ids,
      (named, others) => meant(named.map(literalName), [...named, ...others]).length === 0,
    ),
    { seed: 1 },
  );
});

test('thousands of unmatched exclusions are held against thousands of events', () => {
  const numbered = (name) => Array.from({ length: 5000 }, (_, row) => `Form/${name} ${row}/type`);
  expect(meant([...numbered('Amount'), 'Form/Prize 7/type'], numbered('Price'))).toEqual([
    'Form/Price 7/type',
  ]);
});
