import { runInNewContext } from 'node:vm';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { escaped, nameBeingTyped, withInvariant } from '../../../src-renderer/checks/check-source.ts';

test('a widget’s name stays text between any quotes', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'a\'"`${}\\\n/é') });
  await fc.assert(
    fc.property(text, fc.constantFrom("'", '"', '`'), (name, quote) => {
      expect(runInNewContext(quote + escaped(name, quote) + quote)).toBe(name);
    }),
    { seed: 1 },
  );
});

test.each([
  ["expect(app.widget('Find/Te", { of: 'widget', quote: "'", typed: 'Find/Te' }],
  ['await app.do("Ann\'s', { of: 'event', quote: '"', typed: "Ann's" }],
  ["await app.do('Editor/type', 'wo", undefined],
])('knows which name is typed in %s', (line, name) => {
  expect(nameBeingTyped(line)).toEqual(name);
});

test('each new invariant has a name of its own', () => {
  const twice = withInvariant(withInvariant('', '3D view/Größe', 'text'), '3D view/Größe', 'text');
  expect(twice.match(/(?<=const )\S+/g)).toEqual(['dViewGrößeText', 'dViewGrößeText2']);
});
