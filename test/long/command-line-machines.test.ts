import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { doodleWith } from '../support/planted-faults.ts';
import { RedisServer } from '../support/redis-server.ts';
import { rummage, startRummage } from '../support/rummage.ts';
import { tempFolder } from '../support/temp-folder.ts';

const PASSWORD = 'not-for-the-store';

it('finds a fault on another machine, refuses another build, and keeps the password to itself', async () => {
  const folder = tempFolder();
  const redis = await RedisServer.start((port) => ['--port', port, '--requirepass', PASSWORD]);
  onTestFinished(() => redis.kill());
  const queue = ['--queue', redis.url.replace('//', `//:${PASSWORD}@`)];
  const design = {
    target: { command: doodleWith(['statistics']) },
    exclude: ['File/*', 'Help/*', 'Toolbar/*', 'Sheet/*', 'View/*', 'Animation/*', 'close'],
    partitions: { main: { events: ['Image/Statistics', 'Ink/Blue'], strength: 1, length: 2 } },
  };
  writeFileSync(join(folder, 'design.yaml'), JSON.stringify(design));
  const workers = [['design.yaml'], ['--name', 'stale', '--', ...doodleWith([])]].map((program) =>
    startRummage(folder, ['worker', ...queue, '--workers', '1', ...program]),
  );
  onTestFinished(() => workers.forEach(({ child }) => child.kill('SIGKILL')));

  const settings = ['--strategy', 'arrays', '--budget', '10m', '--workers', '0', '--json'];
  const run = await rummage(folder, 'test', 'design.yaml', ...queue, ...settings);
  expect(run.json.failures).toMatchObject([
    { message: expect.stringContaining('Arithmetic'), minimal: true },
  ]);
  expect(run.json.coverage.lines.covered).toBeGreaterThan(100);
  expect(run.json.notices).toContainEqual(expect.stringContaining('stale was refused'));

  for (const { child } of workers) child.kill();
  const ends = await Promise.all(workers.map(({ ended }) => ended));
  expect(ends).toMatchObject([
    { status: 0, stdout: 'Worked for 1 run.\n' },
    { status: 0, stdout: 'Worked for 0 runs.\n' },
  ]);
  const files = globSync('**/*.*', { cwd: folder }).map((file) => readFileSync(join(folder, file), 'latin1'));
  expect(JSON.stringify([run, ends, files])).not.toContain(PASSWORD);
});

it('says how to mend a queue that cannot be reached and a store that is damaged', async () => {
  const folder = tempFolder();
  const redis = await RedisServer.start();
  await redis.kill();
  const run = await rummage(folder, 'test', '--queue', redis.url, '--json', '--', ...doodleWith([]));
  expect([run.status, run.json.error.message]).toEqual([2, expect.stringContaining(redis.url)]);

  writeFileSync(join(folder, 'store.db'), 'These are not the pages of a database.'.repeat(100));
  const { status, json } = await rummage(folder, 'doctor', '--queue', redis.url, '--json');
  expect(status).toBe(2);
  expect(json.checks.filter(({ verdict }) => verdict !== 'ok')).toMatchObject([
    { name: 'Store', remedy: expect.any(String) },
    { name: 'Queue', remedy: expect.stringContaining('is running there') },
  ]);
  expect(json.checks.at(-1)).toEqual({ name: 'Starting the sample', verdict: 'ok' });
});
