import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findChoice, findChoices, parseDrop, positionOf } from '../../../src-main/model/choice.ts';
import { valuesFor } from '../../../src-main/model/values.ts';
import { firstColumns, MAX_CHOICES } from '../../../src-main/model/widget.ts';

function widgetOf(role, rowCount, columnCount?) {
  const choices = Array.from({ length: Math.min(rowCount, MAX_CHOICES) }, (_, index) => `Row ${index}`);
  return { role, choices, rowCount, columnCount };
}

test.each([
  ['#2', [{ part: 1 }]],
  ['#150', [{ part: 149 }]],
  ['Row 3', [{ part: 3 }]],
  ['#1+#last', [{ part: 0 }, { part: 199, modifier: 'control' }]],
  ['#1..#middle', [{ part: 0 }, { part: 100, modifier: 'shift' }]],
  ['#201', undefined],
  ['#0', undefined],
  ['#1:2', undefined],
  ['#1+#999', undefined],
])('%s in a list of 200', (text, expected) => {
  expect(findChoices(widgetOf('list', 200), text)).toEqual(expected);
});

test('a name that looks like a position is a name', () => {
  expect(findChoices({ role: 'list', choices: ['a', '#1+#2'] }, '#1+#2')).toEqual([{ part: 1 }]);
});

test("a drop's target may have the word to in its name", () => {
  expect(parseDrop('#1 to Files to send')).toEqual({ source: '#1', target: 'Files to send' });
  expect(parseDrop('to Files to send')).toEqual({ source: undefined, target: 'Files to send' });
});

test('a table of any size has every selection that is tried on it, and its last cell', () => {
  const property = fc.property(
    fc.integer({ min: 3, max: 500 }),
    fc.integer({ min: 1, max: 20 }),
    (rows, columns) => {
      const table = widgetOf('table', rows, columns);
      for (const value of valuesFor({ ...table, gesture: 'select', columns: firstColumns(columns) }))
        expect(findChoices(table, value)).toBeDefined();
      const part = { row: rows - 1, column: columns - 1 };
      expect(findChoice(table, positionOf(part))).toEqual({ part });
    },
  );
  fc.assert(property, { seed: 1 });
});
