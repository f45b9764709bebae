import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ProbeTally } from '../../../src-main/drive/probe-tally.ts';
import { ProbeSet } from '../../../src-main/model/probe-set.ts';

const hitsOf = (bytes) => ({ id: 'a', name: 'A', count: 24, bits: Buffer.from(bytes).toString('base64') });

test('code is worth less each time that it runs', () => {
  const tally = new ProbeTally();
  const rarities = [[0b11], [0b11], [0b110]].map((bytes) => tally.add(hitsOf(bytes)).rarity);
  expect(rarities).toEqual([2 / 4, 2 / 9, 1 / 16 + 1 / 4]);
});

test('hits are new exactly when they add to the set of all hits', async () => {
  const steps = fc.array(fc.uint8Array({ minLength: 3, maxLength: 3 }));
  const property = fc.property(steps, (all) => {
    const [tally, set] = [new ProbeTally(), new ProbeSet()];
    for (const hits of all.map(hitsOf)) expect(tally.add(hits).isNew).toBe(set.add([hits]) > 0);
  });
  await fc.assert(property, { seed: 1 });
});
