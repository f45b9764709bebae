import { expect, test } from 'vitest';
import { formatDuration } from '../../../src-renderer/lib/format.ts';
import { asTyped, readSettings } from '../../../src-renderer/lib/typed-settings.ts';
import { keyInput } from '../../../src-renderer/record/key-input.ts';

const SETTINGS = { strategy: 'adaptive', budgetMs: 90_000, workers: 2, seed: 0 };

test('reads back the settings that it showed', () => {
  expect(readSettings(asTyped(SETTINGS))).toEqual(SETTINGS);
});

test.each([
  ['budgetMs', '1:30', 'Time'],
  ['budgetMs', '0s', 'Time'],
  ['workers', '', 'Workers'],
  ['workers', '257', 'Workers'],
  ['seed', '1.5', 'Seed'],
])('refuses %s typed as "%s"', (field, text, label) => {
  expect(() => readSettings({ ...asTyped(SETTINGS), [field]: text })).toThrow(`${label} cannot be "${text}"`);
});

test.each([
  [
    { key: 'É', shiftKey: true },
    { kind: 'text', text: 'É' },
  ],
  [
    { key: '@', ctrlKey: true, altKey: true },
    { kind: 'text', text: '@' },
  ],
  [
    { key: 'd', ctrlKey: true, altKey: true },
    { kind: 'key', stroke: 'control+alt+d' },
  ],
  [
    { key: 'S', ctrlKey: true, shiftKey: true },
    { kind: 'key', stroke: 'control+shift+s' },
  ],
  [
    { key: 'z', metaKey: true },
    { kind: 'key', stroke: 'control+z' },
  ],
  [
    { key: ' ', ctrlKey: true },
    { kind: 'key', stroke: 'control+space' },
  ],
  [{ key: 'ArrowLeft' }, { kind: 'key', stroke: 'left' }],
  [{ key: 'Control', ctrlKey: true }, undefined],
  [{ key: 'ö', ctrlKey: true }, undefined],
])('forwards the key press %j', (press, input) => {
  expect(keyInput({ ctrlKey: false, altKey: false, shiftKey: false, metaKey: false, ...press })).toEqual(
    input,
  );
});

test.each([
  [59_400, '59 s'],
  [59_600, '1 min'],
  [125_000, '2 min 5 s'],
  [7_259_000, '2 h'],
])('words %i ms as %s', (ms, words) => {
  expect(formatDuration(ms)).toBe(words);
});
