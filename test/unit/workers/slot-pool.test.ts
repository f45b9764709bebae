import { setImmediate as turn } from 'node:timers/promises';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { SlotPool } from '../../../src-main/workers/pool/slot-pool.ts';

it('gives each test its own result or its reason to stop, and a slot one test at a time', async () => {
  const plan = fc.array(fc.record({ handedBack: fc.nat(2), abortAfter: fc.option(fc.nat(6)) }));
  const property = fc.asyncProperty(fc.integer({ min: 1, max: 4 }), plan, async (count, tests) => {
    const pool = new SlotPool();
    for (let index = 0; index < count; index++) {
      let running = 0;
      pool.add({
        async run(test) {
          expect(++running).toBe(1);
          await turn();
          running--;
          return test.handedBack-- > 0 ? undefined : { log: test.name };
        },
      });
    }
    const checks = tests.map(async ({ handedBack, abortAfter }, name) => {
      const stop = new AbortController();
      const outcome = pool.run({ name, handedBack }, stop.signal).catch((reason) => reason);
      for (let turns = 0; turns < (abortAfter ?? 0); turns++) await turn();
      if (abortAfter !== null) stop.abort('stopped');
      expect(abortAfter === null ? [{ log: name }] : [{ log: name }, 'stopped']).toContainEqual(
        await outcome,
      );
    });
    await Promise.all(checks);
  });
  await fc.assert(property, { seed: 1 });
});

it('keeps to the warm slot while tests come one at a time', async () => {
  const pool = new SlotPool();
  for (const log of ['first', 'second']) pool.add({ run: async () => ({ log }) });
  expect([await pool.run({}), await pool.run({})]).toEqual([{ log: 'first' }, { log: 'first' }]);
});
