import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { Store } from '../../db/store.ts';
import { descendantsOf, isLive } from '../../src-main/desktop/process-table.ts';
import { builtFile, packageRoot } from '../../src-main/installation.ts';
import { rummage, startRummage } from '../support/rummage.ts';
import { tempFolder } from '../support/temp-folder.ts';

// The arrays strategy ends by itself, so a large budget costs nothing and a busy machine changes nothing.
const TEST = ['test', 'design.yaml', '--strategy', 'arrays', '--budget', '10m', '--workers', '1', '--json'];
const PATIENTLY = { timeout: 120_000, interval: 20 };

const doodle = (faults) => ['java', `-Ddoodle.faults=${faults}`, '-jar', builtFile('doodle.jar')];

function writeDesign(folder, faults, events, target = {}) {
  const design = {
    target: { command: doodle(faults), ...target },
    exclude: ['File/*', 'Help/*', 'Toolbar/*', 'Sheet/*', 'View/*', 'Animation/*', 'close'],
    partitions: { main: { events, strength: 2, length: 4 } },
  };
  writeFileSync(join(folder, 'design.yaml'), JSON.stringify(design));
}

it('finds, shrinks, reports and replays a fault, and follows it until it is fixed', async () => {
  const folder = tempFolder();
  const events = ['Canvas/drag', 'Edit/Undo', 'Edit/Duplicate'];
  writeDesign(folder, 'duplicate', events, { source: join(packageRoot, 'samples/doodle/src') });
  const { status, json } = await rummage(folder, ...TEST, '--out', 'first');
  expect(status).toBe(1);
  expect(json.failures).toMatchObject([
    { kind: 'exception', status: 'new', minimal: true, reproductions: 3 },
  ]);
  const [failure] = json.failures;
  expect(failure.steps.filter(({ reaching }) => !reaching).map(({ event }) => event)).toEqual(events);
  expect(json.events).toBeGreaterThan(json.tests);
  expect(json.coverage.lines.covered).toBeGreaterThan(100);
  expect(readFileSync(json.reports.lcov, 'utf8')).toContain(`SF:${packageRoot}/samples/doodle/src/doodle/`);
  expect((await rummage(folder, 'report', '--json', '--out', 'first')).json).toEqual(json);

  const replayed = await rummage(tempFolder(), 'replay', failure.replay, '--json');
  expect([replayed.status, replayed.json.reproduced]).toEqual([1, true]);
  expect(replayed.stderr).toContain('doodle.jar');
  const mended = await rummage(folder, 'replay', 'first/replays', '--json', '--', ...doodle('none'));
  expect([mended.status, mended.json.reproduced]).toEqual([0, false]);

  await rummage(folder, 'bugs', String(failure.id), '--ignore', '--note', 'Filed');
  expect(await rummage(folder, 'report', '--json')).toMatchObject({
    status: 0,
    json: { failures: [], ignored: [{ id: failure.id }] },
  });
  await rummage(folder, 'bugs', String(failure.id), '--no-ignore');
  writeDesign(folder, 'none', ['Canvas/drag']);
  const later = await rummage(folder, ...TEST);
  expect(later.status).toBe(0);
  expect(later.json).toMatchObject({ failures: [], fixed: [{ id: failure.id, note: 'Filed' }] });
  expect(later.json.notices).toContainEqual(expect.stringContaining('program has changed'));
});

it('keeps its results and leaves no process after Ctrl-C or a kill, and resumes without repeating a test', async () => {
  const folder = tempFolder();
  writeDesign(folder, 'none', ['Tools/Circle', 'Tools/Line', 'Ink/Blue', 'Ink/Black', 'Canvas/drag']);
  const store = new Store(join(folder, 'store.db'));
  onTestFinished(() => store.close());
  const finished = () => store.tests.of(1).map(({ steps }) => JSON.stringify(steps));

  async function cutShort(words, cut) {
    const wanted = finished().length + 3;
    const { child, ended } = startRummage(folder, words);
    onTestFinished(() => child.kill('SIGKILL'));
    await expect.poll(() => finished().length, PATIENTLY).toBeGreaterThanOrEqual(wanted);
    const family = descendantsOf(child.pid);
    cut(child.pid);
    const outcome = await ended;
    await expect.poll(() => family.filter(isLive), PATIENTLY).toEqual([]);
    return outcome;
  }

  const stopped = await cutShort(TEST, (id) => process.kill(-id, 'SIGINT'));
  expect(stopped).toMatchObject({
    status: 2,
    json: { state: 'stopped', tests: finished().length, failures: [] },
  });

  await cutShort(['test', '--resume'], (id) => process.kill(id, 'SIGKILL'));
  expect((await rummage(folder, 'report', '--json')).json).toMatchObject({
    state: 'interrupted',
    tests: finished().length,
  });

  const { status, json } = await rummage(folder, 'test', '--resume', '--json');
  expect([status, json.run, json.state]).toEqual([0, 1, 'finished']);
  expect(json.tuples.covered).toBe(json.tuples.feasible);
  expect(new Set(finished()).size).toBe(json.tests);
});
