import * as fc from 'fast-check';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Pause } from '../../../src-main/engine/pause.ts';
import { Budget } from '../../../src-main/engine/budget.ts';
import { Curves } from '../../../src-main/engine/curves.ts';
import { Journal } from '../../../src-main/engine/journal.ts';
import { linkStack } from '../../../src-main/library/link-stack.ts';
import { scriptedExecutor, stepsFrom } from '../engine/scripted-executor.ts';

it('counts a budget from before the job began, and not during a pause', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const pause = new Pause();
  const budget = new Budget(60_000, Date.now() - 1000, pause);
  const halfGone = budget.share(0.5);
  pause.pause();
  vi.advanceTimersByTime(500_000);
  pause.resume();
  expect([budget.spentMs, halfGone()]).toEqual([1000, false]);
  vi.advanceTimersByTime(30_000);
  expect([budget.spentMs, halfGone()]).toEqual([31_000, true]);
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

it('answers from the journal, once, a test that finished before the kill', async () => {
  const stored = { ended: 'completed' };
  const journal = new Journal([{ steps: stepsFrom('ab'), result: stored }]);
  const workers = scriptedExecutor(() => undefined);
  const recalled = [];
  for (const letters of ['ba', 'ab', 'ab']) {
    recalled.push(journal.isRecalled(await journal.before(workers).run({ steps: stepsFrom(letters) })));
  }
  expect(recalled).toEqual([false, true, false]);
  expect(workers.tests).toHaveLength(2);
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
