import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { javaFixture } from '../support/java-fixture.ts';
import { rummage } from '../support/rummage.ts';
import { tempFolder } from '../support/temp-folder.ts';

const TILL = ['java', '-jar', javaFixture('verdicts', 'Till')];
// With one short partition the arrays strategy ends by itself, so a busy machine changes nothing.
const TEST = ['test', 'design.yaml', '--strategy', 'arrays', '--budget', '10m', '--workers', '1', '--json'];

async function test(folder, faults, keys = {}) {
  const partitions = { shrink: { events: ['*'], strength: 1, length: 1 } };
  const design = { target: { command: [...TILL, ...faults] }, partitions, ...keys };
  writeFileSync(join(folder, 'design.yaml'), JSON.stringify(design));
  const { status, json } = await rummage(folder, ...TEST);
  const report = (name) => readFileSync(join(folder, 'rummage-out', name), 'utf8');
  return { status, ...json, junit: report('junit.xml'), page: report('report.html') };
}

const eventsOf = (bugs) => bugs.map(({ steps }) => steps.map(({ event }) => event).join()).sort();

it('gives every bug a true status as the tester ignores and excludes', async () => {
  const folder = tempFolder();
  const first = await test(folder, ['prices', 'start']);
  expect([first.status, eventsOf(first.failures)]).toEqual([1, ['', 'Gift', 'Refund']]);

  const atStart = first.failures.find(({ steps }) => steps.length === 0);
  await rummage(folder, 'bugs', String(atStart.id), '--ignore');
  const second = await test(folder, ['prices', 'start'], {
    exclude: ['Gift'],
    oracles: { ignore: ['negative'] },
  });
  expect(second).toMatchObject({ status: 0, failures: [], fixed: [], notRetried: [{ reason: 'excluded' }] });
  expect(eventsOf(second.ignored)).toEqual(['', 'Refund']);
  expect(second.reach.untested).toMatchObject([{ event: 'Gift', reason: 'excluded' }]);
  expect(second.events).toBeGreaterThan(0);
});

it('has no verdict, and is red everywhere, when nothing was tested', async () => {
  const run = await test(tempFolder(), ['prices'], { exclude: ['*'], partitions: {} });
  expect(run).toMatchObject({ status: 2, verdict: 'inconclusive', gaps: [{ reason: 'nothing-tested' }] });
  expect(run.junit).toMatch(/errors="1"/);
  expect(run.page).toMatch(/class="bad">No verdict/);
});

it('has no verdict on a program that only shows an error box, and quotes it', async () => {
  const { status, failures, gaps } = await test(tempFolder(), ['no-licence']);
  expect([status, failures]).toEqual([2, []]);
  expect(gaps).toMatchObject([{ explanation: expect.stringContaining('The licence file is missing.') }]);
});

it('tells an exit that is a failure from one that is not, and lists the events that quit', async () => {
  const { failures, reach } = await test(tempFolder(), ['exits']);
  expect([eventsOf(failures), reach.quits]).toEqual([['Receipt'], ['Discount']]);
});

it('confirms a hang, and traces a late failure to its one step', async () => {
  const { failures } = await test(tempFolder(), ['drawer', 'card'], { oracles: { 'hang-timeout': '1s' } });
  expect(eventsOf(failures)).toEqual(['Card', 'Drawer']);
  expect(failures.map(({ reproductions }) => reproductions > 0)).toEqual([true, true]);
});

it('leaves no passing report behind when the program does not start', async () => {
  const folder = tempFolder();
  const { status, junit } = await test(folder, [], {
    target: { command: ['sh', '-c', 'echo no disk; exit 3'] },
  });
  expect([status, junit]).toEqual([2, expect.stringMatching(/<error [^>]*exited with status 3/)]);
});
