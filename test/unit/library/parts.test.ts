import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { PausableClock } from '../../../src-main/engine/clock.ts';
import { Journal } from '../../../src-main/engine/journal.ts';
import { Schedule } from '../../../src-main/engine/schedule.ts';
import { Curves } from '../../../src-main/library/jobs/curves.ts';
import { linkStack } from '../../../src-main/library/link-stack.ts';
import { VirtualClock } from '../../support/virtual-clock.ts';
import { stepsFrom } from '../engine/scripted-executor.ts';

it('counts a budget from before the job began, and not during a pause', async () => {
  const time = new VirtualClock();
  const clock = new PausableClock(time);
  const schedule = new Schedule(clock, 60_000, 1000);
  const leftMs = schedule.allot('modelling');
  clock.pause();
  await time.until(time.sleep(500_000));
  clock.resume();
  expect([schedule.spentMs, leftMs() > 0, schedule.timeUp.aborted]).toEqual([1000, true, false]);
  await time.until(time.sleep(60_000));
  expect([schedule.spentMs, leftMs() > 0, schedule.timeUp.aborted]).toEqual([61_000, false, true]);
});

it('keeps a bounded curve that spans the whole of any run', () => {
  const property = fc.property(fc.integer({ min: 10, max: 50_000 }), (seconds) => {
    const curves = new Curves();
    for (let ms = 0; ms <= seconds * 1000; ms += 1000)
      if (curves.isDue(ms)) curves.add(ms, { tests: ms, bugs: 0 });
    expect(curves.samples.length).toBeLessThanOrEqual(600);
    expect(curves.samples[0].seconds).toBe(1);
    expect(curves.samples.at(-1).seconds).toBeGreaterThan(seconds * 0.99);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

it('answers from the journal, once, a test that finished before the kill', () => {
  const stored = { ended: 'completed' };
  const journal = new Journal([{ steps: stepsFrom('ab'), result: stored }]);
  expect(['ba', 'ab', 'ab'].map((letters) => journal.take(stepsFrom(letters)))).toEqual([
    undefined,
    stored,
    undefined,
  ]);
});

it('links the program’s own frames to the file of their package', () => {
  const stack = [
    'boom',
    '\tat b.Util$1.run(Util.java:7)',
    '\tat java.util.Util.sort(Util.java:9)',
    '\tat c.Util.go(Util.java:3)',
  ];
  expect(
    linkStack(stack.join('\n'), ['main/a/Util.java', 'main/b/Util.java']).map(({ place }) => place),
  ).toEqual([undefined, { file: 'main/b/Util.java', line: 7 }, undefined, undefined]);
});
