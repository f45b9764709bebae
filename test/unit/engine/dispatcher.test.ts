import { expect, test } from 'vitest';
import { Dispatcher } from '../../../src-main/engine/dispatcher.ts';
import { VirtualClock } from '../../support/virtual-clock.ts';

function setUp(capacity) {
  const clock = new VirtualClock();
  const dispatcher = new Dispatcher({ capacity }, clock, new AbortController().signal);
  const tasksOf = (timesMs) => () =>
    timesMs.length > 0 ? clock.sleep(timesMs.shift(), dispatcher.signal) : undefined;
  return { clock, dispatcher, tasksOf };
}

test('keeps every worker busy, and no more, until the source is done', async () => {
  const { clock, dispatcher, tasksOf } = setUp(3);
  await clock.until(dispatcher.drain(tasksOf(Array(10).fill(1000))));
  expect(clock.now()).toBe(4000);
});

test('a slow task of one phase does not hold up the next', async () => {
  const { clock, dispatcher, tasksOf } = setUp(2);
  await clock.until(dispatcher.feed(tasksOf([9000, 1000]), () => clock.now() >= 1000));
  await clock.until(dispatcher.feed(tasksOf([1000, 1000]), () => false));
  expect(clock.now()).toBe(3000);
  await clock.until(dispatcher.drain());
  expect(clock.now()).toBe(9000);
});

test("a task's error ends the others, and is thrown", async () => {
  const { clock, dispatcher } = setUp(2);
  const tasks = [
    clock.sleep(9000, dispatcher.signal),
    clock.sleep(10).then(() => Promise.reject(new Error('no window'))),
  ];
  await expect(clock.until(dispatcher.drain(() => tasks.shift()))).rejects.toThrow('no window');
  await dispatcher.close();
  expect(clock.now()).toBe(10);
});
