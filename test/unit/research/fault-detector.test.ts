import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FaultDetector } from '../../../src-main/research/fault-detector.ts';
import { SimulatedGui } from '../../support/simulated-gui.ts';

const STEPS = Array.from({ length: 12 }, (_, index) => ({ event: `step ${index}` }));
const gui = new SimulatedGui(
  () => ({}),
  STEPS.map(({ event }) => ({ id: event })),
);

/** `shownAt` gives what is wrong after a step, from the faults that are on and the number of the run. */
async function detector(places, shownAt, trials = 1) {
  let runs = 0;
  async function run({ steps }, active) {
    const result = { ...gui.run(steps), startState: {} };
    runs++;
    for (const [index, step] of result.performed.entries()) step.state = shownAt(index, active, runs);
    return result;
  }
  const programs = { faults: Object.keys(places), run, rest: async () => undefined };
  const test = { origin: '', steps: STEPS, result: await run({ steps: STEPS }, []), atMs: 1000 };
  const reached = new Map([[test, new Map(Object.entries(places))]]);
  const detector = new FaultDetector(programs);
  const found = [];
  for (let trial = 0; trial < trials; trial++)
    found.push([...(await detector.detections([test], reached)).keys()].sort());
  return { found, runs };
}

test('finds exactly the faults that show alone, in every trial', async () => {
  const fault = fc.record({ reach: fc.nat(11), delay: fc.nat(8), shows: fc.boolean() });
  const property = fc.asyncProperty(fc.array(fault, { maxLength: 15 }), async (faults) => {
    const showsBy = (id, index) => faults[id].shows && faults[id].reach + faults[id].delay <= index;
    const places = Object.fromEntries(faults.map(({ reach }, id) => [id, reach + 1]));
    const wrong = (index, active) => ({ Label: { value: active.filter((id) => showsBy(id, index)).join() } });
    const expected = Object.keys(places)
      .filter((id) => showsBy(id, 11))
      .sort();
    expect((await detector(places, wrong, 2)).found).toEqual([expected, expected]);
  });
  await fc.assert(property, { seed: 1 });
});

test('faults that show only together count for nothing, and hide no other', async () => {
  const wrong = (index, active) => ({
    Label: { value: String(active.includes('a') && active.includes('b')) },
    Other: { value: String(active.includes('c') && index > 8) },
  });
  expect((await detector({ a: 1, b: 1, c: 9, d: 2 }, wrong)).found).toEqual([['c']]);
});

test('a property that begins to vary by itself is blamed on no fault', async () => {
  for (let from = 2; from < 8; from++) {
    const wrong = (index, active, runs) => ({
      Clock: { value: String(runs >= from) },
      Label: { value: String(active.includes('b') && index > 5) },
    });
    expect((await detector({ a: 1, b: 3, c: 4, d: 9 }, wrong)).found).toEqual([['b']]);
  }
});

test('one run clears any number of faults that show nothing', async () => {
  const places = Object.fromEntries(Array.from({ length: 50 }, (_, id) => [id, 1]));
  expect(await detector(places, () => ({}))).toEqual({ found: [[]], runs: 2 });
});
