import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { SimulatedProject } from '../../support/simulated-project.ts';
import { tempFolder } from '../../support/temp-folder.ts';

const NAME = 'rummage.known-bugs.yaml';

const inMethod = (method) => (finding) => ({
  ...finding,
  errorType: 'Error',
  frames: [
    {
      method: `shop.Till.${method}${finding.message.slice(7)}`,
      file: 'Till.java',
      line: 7,
      own: true,
      roles: [],
    },
  ],
});

/** A clone of the team's repository, with an empty store. */
function clone(knownBugs) {
  const folder = tempFolder();
  if (knownBugs !== undefined) writeFileSync(join(folder, NAME), knownBugs);
  const project = new SimulatedProject(folder);
  onTestFinished(() => project.library.close());
  project.design({});
  const run = (faults, options) => project.run(faults, { alter: inMethod('on'), ...options });
  return { run, library: project.library, file: join(folder, NAME) };
}

async function listOf(faults) {
  const { run, library, file } = clone();
  for (const { id } of (await run(faults)).bugs) library.bugs.listAsKnown(id, 'Filed as #12');
  return readFileSync(file, 'utf8');
}

const outcome = ({ verdict, bugs }) => [
  verdict.kind,
  ...bugs.map((bug) => `${bug.message} ${bug.status}`).sort(),
];

it('passes listed bugs of every kind in a clone without a store', async () => {
  const faults = ['Crash', 'Hang', 'Throw'];
  const run = await clone(await listOf(faults)).run(faults, { budgetMs: 60_000 });
  expect(outcome(run)).toEqual(['passed', ...faults.map((fault) => `Error: ${fault} listed`)]);
  expect(Object.values(run.listedFor)).toEqual(Array(3).fill('Filed as #12'));
});

it('fails on a bug that is not listed, and a retry does not turn it green', async () => {
  const { run } = clone(await listOf(['Throw']));
  expect(outcome(await run(['Throw', 'Crash']))).toEqual([
    'failed',
    'Error: Crash new',
    'Error: Throw listed',
  ]);
  expect((await run(['Throw', 'Crash'], { seed: 2 })).verdict.kind).toBe('failed');
  expect((await run(['Throw'], { build: 'Throw,Crash' })).verdict.kind).toBe('inconclusive');
});

it('keeps an entry whose method was renamed, if the steps and the exception agree', async () => {
  const list = await listOf(['Throw']);
  const renamed = inMethod('handle');
  expect(outcome(await clone(list).run(['Throw'], { alter: renamed }))).toEqual([
    'passed',
    'Error: Throw listed',
  ]);

  const alter = (finding) => ({ ...renamed(finding), message: 'Error: Throw again' });
  expect(outcome(await clone(list).run(['Throw'], { alter }))).toEqual(['failed', 'Error: Throw again new']);
});

it('points out an entry that no longer fails', async () => {
  const run = await clone(await listOf(['Throw', 'Crash'])).run(['Crash']);
  expect(run.verdict.kind).toBe('passed');
  expect(run.notices).toEqual([expect.stringMatching(/^A known bug no longer fails: Error: Throw\./)]);
});

it('fails again once the entry is removed', async () => {
  const { run, file } = clone(await listOf(['Throw']));
  await run(['Throw']);
  rmSync(file);
  expect(outcome(await run(['Throw']))).toEqual(['failed', 'Error: Throw known']);
});

it('refuses an entry without a reason, by its line', async () => {
  const list = (await listOf(['Throw'])).replace(/ +reason:.*\n/, '');
  await expect(clone(list).run(['Throw'])).rejects.toThrow(/known-bugs\.yaml:\d+:\d+.*needs a "reason"/);
});
