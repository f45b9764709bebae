import { expect, onTestFinished, test } from 'vitest';
import { launchStudio } from '../support/launch-studio.ts';
import { RedisServer } from '../support/redis-server.ts';
import { openSimulatedWorker } from '../support/simulated-queue.ts';

test('lists the machines on the queue that the tester names', async () => {
  const redis = await RedisServer.start();
  onTestFinished(() => redis.kill());
  const worker = await openSimulatedWorker(redis.url, {
    name: 'lab <b>2</b>',
    slots: 4,
    begin: () => undefined,
  });
  onTestFinished(worker.close);
  const studio = await launchStudio();
  onTestFinished(() => studio.close());
  const { page } = studio;

  await studio.button('Find bugs in this program').waitFor();
  await studio.useOneUnhurriedWorker();
  await page.getByLabel('Queue').fill(redis.url);
  await studio.button('Start run').click();
  const machines = page.getByRole('region', { name: 'Other machines' });
  await machines.getByText('Refused: another build').waitFor();
  expect(await machines.innerText()).toMatch(/lab <b>2<\/b>.*4 workers/s);
  expect(studio.errors).toEqual([]);
});
