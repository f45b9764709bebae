import { setTimeout as delay } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { ModelBuilder } from '../../../src-main/model/model-builder.ts';
import { Pause } from '../../../src-main/engine/pause.ts';
import { runStrategy } from '../../../src-main/engine/run-strategy.ts';

const NOTHING = { windows: [], sightings: [], performed: [], ended: 'completed' };

function setUp(proposals, run) {
  const heard = [];
  const strategy = {
    next: () => (proposals-- > 0 ? { steps: [], origin: 'test' } : undefined),
    hear: (_proposal, result) => heard.push(result),
  };
  return {
    heard,
    run: { strategy, executor: { capacity: 3, run }, model: new ModelBuilder(), deadline: Infinity },
  };
}

test('fills the executor, and no more, until the strategy is done', async () => {
  let [running, most] = [0, 0];
  const { heard, run } = setUp(10, async () => {
    most = Math.max(most, ++running);
    await delay(1);
    running--;
    return NOTHING;
  });
  await runStrategy(run);
  expect([heard.length, most]).toEqual([10, 3]);
});

test('drops the tests that are running at the deadline', async () => {
  const { heard, run } = setUp(Infinity, (_test, signal) => delay(60_000, NOTHING, { signal }));
  await runStrategy({ ...run, deadline: Date.now() + 500 });
  expect(heard).toEqual([]);
});

test('a pause holds tests back and moves the deadline', async () => {
  const pause = new Pause();
  const { heard, run } = setUp(1, async () => NOTHING);
  pause.pause();
  const finished = runStrategy({ ...run, pause, deadline: Date.now() + 1000 });
  await delay(1100);
  expect(heard).toHaveLength(0);
  pause.resume();
  await finished;
  expect(heard).toHaveLength(1);
});

test("an executor's error ends the run", async () => {
  const { run } = setUp(Infinity, () => Promise.reject(new Error('no window')));
  await expect(runStrategy(run)).rejects.toThrow('no window');
});
