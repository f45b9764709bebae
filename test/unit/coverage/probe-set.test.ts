import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ProbeSet } from '../../../src-main/model/probe-set.ts';

function hitsOf(id: string, probes: number[]) {
  const bytes = Buffer.alloc(3);
  bytes.writeUIntLE(
    probes.reduce((bits, probe) => bits | (1 << probe), 0),
    0,
    3,
  );
  return { id, name: id, count: 20, bits: bytes.toString('base64') };
}

test('counts each probe as new exactly once, and can be restored from its hits', async () => {
  const reports = fc.array(fc.tuple(fc.constantFrom('a', 'b'), fc.array(fc.nat(19))));
  const property = fc.property(reports, (all) => {
    const set = new ProbeSet();
    const fired = new Set<string>();
    for (const [id, probes] of all) {
      const before = fired.size;
      for (const probe of probes) fired.add(`${id}${probe}`);
      expect(set.add([hitsOf(id, probes)])).toBe(fired.size - before);
    }
    expect(new ProbeSet().add(set.hits())).toBe(fired.size);
  });
  await fc.assert(property, { seed: 1 });
});

test('lists only what has grown', () => {
  const set = new ProbeSet();
  set.add([hitsOf('a', [0]), hitsOf('b', [1])]);
  const { size } = set;
  set.add([hitsOf('a', [9]), hitsOf('b', [1])]);
  expect(set.hits(size)).toEqual([hitsOf('a', [0, 9])]);
});
