import { expect, it, onTestFinished, vi } from 'vitest';
import { isLive } from '../../src-main/desktop/process-table.ts';
import { WorkerLostError } from '../../src-main/model/worker-lost-error.ts';
import { javaFixture, workersFor } from '../support/java-fixture.ts';
import { processesIn } from '../support/process-roles.ts';

const PATIENTLY = { timeout: 60_000, interval: 20 };
const ours = (role) => processesIn(role, [process.pid]);

it('replaces a worker that stalls, and gives up only the test that loses one at every try', async () => {
  const workers = workersFor(['java', '-jar', javaFixture('gallery', 'Gallery')]);
  onTestFinished(() => workers.close());
  await workers.run({ steps: [] });

  const [[worker], [program]] = [ours('worker'), ours('program')];
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  process.kill(worker, 'SIGSTOP');
  const stalled = workers.run({ steps: [{ event: 'Go' }] });
  vi.advanceTimersByTime(600_000);
  vi.useRealTimers();
  expect((await stalled).outcomes).toEqual(['done']);
  await expect.poll(() => [worker, program].filter(isLive), PATIENTLY).toEqual([]);

  const killed = new Set();
  const killer = setInterval(() => {
    for (const id of ours('worker')) if (!killed.has(id) && killed.add(id)) process.kill(id, 'SIGKILL');
  }, 20);
  const doomed = workers.run({ steps: [], lingerMs: 60_000 }).finally(() => clearInterval(killer));
  await expect(doomed).rejects.toBeInstanceOf(WorkerLostError);
  expect(killed.size).toBe(3);
  expect((await workers.run({ steps: [] })).ended).toBe('completed');
});
