// The real `rummage test`, with its strategy and store, feeds 100 workers through a real Redis. Each worker has
// its own connections, and a simulated editor in place of the program.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { statusOf } from '../../src-main/desktop/process-table.ts';
import { programFrom } from '../../src-main/model/program.ts';
import { identifyBuild } from '../../src-main/workers/identify-build.ts';
import { printTable } from '../support/benchmark.ts';
import { doodleWith } from '../support/planted-faults.ts';
import { RedisServer } from '../support/redis-server.ts';
import { startRummage } from '../support/rummage.ts';
import { editor } from '../support/simulated-programs.ts';
import { openSimulatedWorker } from '../support/simulated-queue.ts';

const WORKERS = 100;
const WARM_UP_TESTS = 500;
const seconds = process.argv.includes('--quick') ? 8 : 30;
const command = doodleWith([]);
const build = await (await identifyBuild(programFrom(command, tmpdir()))).build();

async function measure(testMs: number) {
  const folder = mkdtempSync(join(tmpdir(), 'rummage-queue-'));
  const redis = await RedisServer.start();
  const done = { tests: 0, steps: 0, busyMs: 0 };
  const begin = () => {
    const gui = editor();
    return async ({ steps }) => {
      const began = performance.now();
      const result = { ...gui.run(steps), hits: [] };
      if (testMs > 0) await delay(testMs);
      done.tests++;
      done.steps += result.performed.length;
      done.busyMs += Math.min(testMs, performance.now() - began);
      return result;
    };
  };
  const workers = await Promise.all(
    Array.from({ length: WORKERS }, () => openSimulatedWorker(redis.url, { build, begin })),
  );
  const { child, ended } = startRummage(folder, [
    ...['test', '--queue', redis.url, '--workers', '0', '--budget', '1h', '--', ...command],
  ]);
  try {
    while (done.tests < WARM_UP_TESTS && child.exitCode === null) await delay(100);
    if (child.exitCode !== null) throw new Error((await ended).stderr);
    const cpuOf = (id: number) => statusOf(id)?.cpuMs ?? NaN;
    const reading = () => ({
      ...done,
      at: performance.now(),
      cpu: cpuOf(child.pid!),
      redis: cpuOf(redis.id),
    });
    const before = reading();
    await delay(seconds * 1000);
    const after = reading();
    const rise = (key: keyof typeof before) => after[key] - before[key];
    return [
      testMs > 0 ? `${testMs} ms` : 'no time',
      Math.round((rise('tests') / rise('at')) * 1000),
      Math.round(rise('steps') / rise('tests')),
      testMs > 0 ? `${((100 * rise('busyMs')) / rise('at') / WORKERS).toFixed(0)}%` : '',
      (rise('cpu') / rise('tests')).toFixed(2),
      (rise('redis') / rise('tests')).toFixed(2),
      Math.round((rise('tests') / rise('cpu')) * 1000),
    ];
  } finally {
    child.kill();
    await ended;
    await Promise.all(workers.map((worker) => worker.close()));
    await redis.kill();
    rmSync(folder, { recursive: true, force: true });
  }
}

printTable([
  [
    ...['A test takes', 'Tests/s', 'Steps a test', 'Workers busy', 'Coordinator CPU ms a test'],
    ...['Redis CPU ms a test', 'Tests/s on a core of its own'],
  ],
  await measure(1000),
  await measure(0),
]);
