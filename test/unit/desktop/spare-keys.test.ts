import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { KEYSYMS_PER_KEY, SpareKeys } from '../../../src-main/desktop/spare-keys.ts';

const F13 = 0xffca;

/** An X server's keyboard, as far as spare keys go. */
function keyboard() {
  const keys = new Map();
  return {
    apply(mapping) {
      for (const { first, keysyms } of mapping) {
        for (let at = 0; at < keysyms.length; at += KEYSYMS_PER_KEY) {
          keys.set(first + at / KEYSYMS_PER_KEY, keysyms.slice(at, at + KEYSYMS_PER_KEY));
        }
      }
    },
    keycodeOf: (name) =>
      keys.keys().find((keycode) => keys.get(keycode).includes(F13 + Number(name.slice(1)) - 13)),
    characterOn: (keycode) => String.fromCodePoint(keys.get(keycode)[0] & 0xffffff),
  };
}

test('texts arrive whole, even at a program that looks keys up as late as it may', () => {
  const character = fc.oneof(
    fc.integer({ min: 0x20, max: 0x7e }),
    fc.integer({ min: 0xa0, max: 0x1ff }),
    fc.integer({ min: 0x1f600, max: 0x1f60f }),
  );
  const text = fc
    .array(character, { maxLength: 400, size: 'max' })
    .map((points) => String.fromCodePoint(...points));
  fc.assert(
    fc.property(fc.array(text, { maxLength: 4 }), (texts) => {
      const [spareKeys, server] = [new SpareKeys(), keyboard()];
      for (const meant of texts) {
        const queue = [];
        const catchUp = () =>
          queue
            .splice(0)
            .map((key) => (typeof key === 'string' ? key : server.characterOn(key)))
            .join('');
        let arrived = '';
        for (const { characters, keys, mapping, recycles } of spareKeys.batches(meant)) {
          if (recycles) arrived += catchUp();
          server.apply(mapping);
          queue.push(...characters.map((each) => (keys.has(each) ? server.keycodeOf(keys.get(each)) : each)));
        }
        expect(arrived + catchUp()).toBe(meant);
      }
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('ASCII and repeated text leave the mapping alone', () => {
  const spareKeys = new SpareKeys();
  const remaps = (text) => [...spareKeys.batches(text)].filter(({ mapping }) => mapping.length > 0).length;
  expect(['plain\n', 'Größe', 'plain', 'Größe'].map(remaps)).toEqual([0, 1, 0, 0]);
});
