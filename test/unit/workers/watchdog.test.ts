import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Watchdog } from '../../../src-main/workers/local/watchdog.ts';

const machine = vi.hoisted(() => ({ load: 0 }));
vi.mock('node:os', () => ({ cpus: () => [{}, {}], loadavg: () => [machine.load] }));
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function guarded(load) {
  machine.load = load;
  const [watchdog, work, onStall] = [new Watchdog(), Promise.withResolvers(), vi.fn()];
  const done = watchdog.guard(work.promise, 10_000, onStall);
  return { watchdog, onStall, finish: () => (work.resolve('done'), done) };
}

it('lets work go on for any time while it makes progress, and stops watching when it ends', async () => {
  const { watchdog, onStall, finish } = guarded(0);
  for (let beats = 0; beats < 100; beats++) {
    vi.advanceTimersByTime(9000);
    watchdog.beat();
  }
  expect(await finish()).toBe('done');
  vi.advanceTimersByTime(100_000);
  expect(onStall).not.toHaveBeenCalled();
});

it.each([
  [1, 10],
  [6, 30],
  [500, 40],
])('at a load of %i on two cores, calls %i s of silence a stall', (load, seconds) => {
  const { onStall } = guarded(load);
  vi.advanceTimersByTime((seconds - 1) * 1000);
  expect(onStall).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1000);
  expect(onStall).toHaveBeenCalled();
});
