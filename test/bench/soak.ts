// Tests the sample for a long time, on a local worker and on one behind a queue. Takes --minutes=N.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { Store } from '../../db/store.ts';
import { readProcessFile } from '../../src-main/desktop/process-table.ts';
import { benchOption, printTable } from '../support/benchmark.ts';
import { doodleWith } from '../support/planted-faults.ts';
import { processesIn } from '../support/process-roles.ts';
import { RedisServer } from '../support/redis-server.ts';
import { startRummage } from '../support/rummage.ts';

const ROWS = 10;
const SAMPLES_A_ROW = 15;
const minutes = Number(benchOption('minutes') ?? (process.argv.includes('--quick') ? 1 : 30));

function usageOf(id: number) {
  const kilobytes = /VmRSS:\s+(\d+)/.exec(readProcessFile(id, 'status'))?.[1];
  try {
    return kilobytes
      ? [{ megabytes: Number(kilobytes) / 1024, files: readdirSync(`/proc/${id}/fd`).length }]
      : [];
  } catch {
    return [];
  }
}

/** A median, since memory falls at each collection and rises until the next. */
function typical(samples: ReturnType<typeof usageOf>): string {
  const median = (values: number[]) => Math.round(values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0);
  return `${median(samples.map(({ megabytes }) => megabytes))} MB, ${median(samples.map(({ files }) => files))} files`;
}

const folder = mkdtempSync(join(tmpdir(), 'rummage-soak-'));
const redis = await RedisServer.start();
const store = new Store(join(folder, 'store.db'));
const shared = ['--workers', '1', '--queue', redis.url, '--', ...doodleWith(['statistics', 'paste'])];
const machine = startRummage(folder, ['worker', ...shared]);
const coordinator = startRummage(folder, ['test', '--json', '--budget', `${minutes * 60 + 5}s`, ...shared]);
const parents = [coordinator.child.pid!, machine.child.pid!];
const parts = {
  Coordinator: () => parents.slice(0, 1),
  'rummage worker': () => parents.slice(1),
  'Each worker': () => processesIn('worker', parents),
  'Each program': () => processesIn('program', parents),
  Redis: () => [redis.id],
};

try {
  const began = Date.now();
  const rows = [];
  for (let row = 0; row < ROWS; row++) {
    const samples = Object.values(parts).map(() => []);
    for (let sample = 1; sample <= SAMPLES_A_ROW; sample++) {
      await delay(
        Math.max(1, began + ((row + sample / SAMPLES_A_ROW) / ROWS) * minutes * 60_000 - Date.now()),
      );
      Object.values(parts).forEach((ids, part) => samples[part].push(...ids().flatMap(usageOf)));
    }
    rows.push([((row + 1) * minutes) / ROWS, store.runs.get(1)?.totals.tests ?? 0, ...samples.map(typical)]);
  }
  printTable([['Minute', 'Tests', ...Object.keys(parts)], ...rows]);
  const { json } = await coordinator.ended;
  console.log(
    json.error?.message ?? `The run ${json.state} with ${json.failures.length} bugs; 2 were planted.`,
  );
  if (json.state !== 'finished') process.exitCode = 1;
} finally {
  for (const { child } of [coordinator, machine]) child.kill();
  await Promise.all([coordinator.ended, machine.ended]);
  await redis.kill();
  store.close();
  rmSync(folder, { recursive: true, force: true });
}
