import * as fc from 'fast-check';
import { join } from 'shlex';
import { expect, test } from 'vitest';
import { formatDuration } from '../../../src-renderer/lib/format.ts';
import { typedCommand } from '../../../src-renderer/projects/typed-command.ts';
import { keyInput } from '../../../src-renderer/record/key-input.ts';

test.each([
  ['"/opt/My App/app.JAR" --safe', ['java', '-jar', '/opt/My App/app.JAR', '--safe']],
  ['  jedit  -noserver ', ['jedit', '-noserver']],
  ['java -jar "still typ', []],
  ['', []],
])('reads the command %s', (typed, words) => {
  expect(typedCommand(typed)).toEqual(words);
});

test('reads back any command that it showed', async () => {
  const words = fc.array(fc.string({ unit: 'grapheme' }));
  await fc.assert(
    fc.property(words, (rest) => {
      expect(typedCommand(join(['app', ...rest]))).toEqual(['app', ...rest]);
    }),
    { seed: 1 },
  );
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
