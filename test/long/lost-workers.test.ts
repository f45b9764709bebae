import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { isLive } from '../../src-main/desktop/process-table.ts';
import { UserError } from '../../src-main/model/user-error.ts';
import { WorkerLostError } from '../../src-main/model/worker-lost-error.ts';
import { javaFixture, workersFor } from '../support/java-fixture.ts';
import { processesIn } from '../support/process-roles.ts';
import { tempFolder } from '../support/temp-folder.ts';

const PATIENTLY = { timeout: 60_000, interval: 20 };
const gallery = javaFixture('gallery', 'Gallery');
const ours = (role) => processesIn(role, [process.pid]);

it('replaces a worker that stalls, and gives up only the test that loses one at every try', async () => {
  const workers = workersFor(['java', '-jar', gallery]);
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

  // The step leaves a file, and then takes long enough for its worker to be killed in it.
  const killed = new Set();
  const killer = setInterval(() => {
    for (const id of ours('worker')) {
      const isInStep = processesIn('program', [id]).some((each) => existsSync(`/proc/${each}/cwd/frozen`));
      if (isInStep && !killed.has(id) && killed.add(id)) process.kill(id, 'SIGKILL');
    }
  }, 20);
  const doomed = workers.run({ steps: [{ event: 'Go' }, { event: 'Faults/Freeze' }], hangMs: 60_000 });
  const lost = await doomed.catch((error) => error).finally(() => clearInterval(killer));
  expect([lost instanceof WorkerLostError, lost.step]).toEqual([true, 1]);
  expect(killed.size).toBe(3);
  expect((await workers.run({ steps: [] })).ended).toBe('completed');
});

it('tells a program that has stopped starting from one that never started', async () => {
  const folder = tempFolder();
  const script = join(folder, 'start.sh');
  const workers = workersFor(['sh', 'start.sh'], { program: { folder } });
  onTestFinished(() => workers.close());
  const errorOfColdStart = () =>
    workers.run({ steps: [], cold: true }).then(
      () => undefined,
      (error) => error,
    );

  writeFileSync(script, 'exit 3');
  expect((await errorOfColdStart()).constructor).toBe(UserError);
  writeFileSync(script, `java -jar '${gallery}'`);
  expect(await errorOfColdStart()).toBeUndefined();
  writeFileSync(script, 'exit 3');
  expect(await errorOfColdStart()).toBeInstanceOf(WorkerLostError);
});
