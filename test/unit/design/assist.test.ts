import { expect, test } from 'vitest';
import { completionsAt } from '../../../src-main/design/completions-at.ts';
import { hoverAt } from '../../../src-main/design/hover-at.ts';
import { parseDesign } from '../../../src-main/design/parse-design.ts';
import { applyEdits } from '../../../src-main/design/text-edit.ts';
import { editorModel } from './editor-model.ts';

const known = parseDesign('aggregates: { both: [Edit/Cut, Edit/Paste] }', editorModel);

/** The cursor is at the bar. */
function complete(marked: string) {
  const text = marked.replace('|', '');
  const { range, completions } = completionsAt(text, marked.indexOf('|'), known, editorModel);
  return new Map(
    completions.map(({ label, insert }) => [label, applyEdits(text, [{ range, text: insert }])]),
  );
}

test.each([
  ['par|', 'partitions', 'partitions: '],
  ['target:\n  |', 'command', 'target:\n  command: '],
  [
    'partitions:\n  p:\n    events: [a]\n    str|\n',
    'strength',
    'partitions:\n  p:\n    events: [a]\n    strength: \n',
  ],
  ['partitions:\n  p:\n    strength: |', 'auto', 'partitions:\n  p:\n    strength: auto'],
  ['partitions:\n  p: [a, Edit/P|as, b]', 'Edit/Paste', 'partitions:\n  p: [a, Edit/Paste, b]'],
  ['partitions:\n  p:\n    events:\n      - b|', 'both', 'partitions:\n  p:\n    events:\n      - both'],
  ['exclude: ["Keys/[x], |"]', 'Keys/[x], y', 'exclude: ["Keys/[x], y"]'],
  ["exclude: ['a, b', 'E|']", 'Edit/Cut', "exclude: ['a, b', Edit/Cut]"],
  ['exclude: [E|', 'Edit/*', 'exclude: [Edit/*'],
  ['constraints:\n  - { event: a, re| }', 'requires', 'constraints:\n  - { event: a, requires:  }'],
  ['constraints:\n  - { event: | }', 'Edit/Cut', 'constraints:\n  - { event: Edit/Cut }'],
  ['values:\n  Ed|: [1]', 'Edit/Cut', 'values:\n  Edit/Cut: [1]'],
])('completes %j with %s', (marked, label, expected) => {
  expect(complete(marked).get(label)).toBe(expected);
});

test('offers nothing in a comment or a free text, and no key twice', () => {
  expect(complete('exclude: [a] # see, |').size).toBe(0);
  expect(complete('target:\n  command: ja|').size).toBe(0);
  expect(complete('exclude: [a]\n|').has('exclude')).toBe(false);
});

test('a hover explains a key, and lists what a pattern matches', () => {
  const text = 'partitions:\n  p:\n    events: [Edit/Co*]\n    focus: [{ strength: 3 }]';
  const hover = (word: string) =>
    hoverAt(text, text.indexOf(word) + 1, parseDesign(text, editorModel).outline.references);
  expect(hover('strength')).toHaveProperty('about', expect.stringContaining('each pair'));
  expect(hover('Edit')).toMatchObject({ names: ['Edit/Copy'] });
  expect(hover('3')).toBeUndefined();
});
