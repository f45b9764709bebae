import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parseDesign } from '../../../src-main/design/parse-design.ts';
import { readReplayFile } from '../../../src-main/files/replay-file.ts';
import { learnedConstraints } from '../../../src-main/library/learned-constraints.ts';
import { addRun, failureOf, thrownIn, trackerOf } from '../../support/stored-run.ts';
import { openLibrary } from './open-library.ts';

it('shows a run whose process has died, or long been silent, as interrupted', () => {
  const { runs, store, id } = openLibrary();
  addRun(store, id, { state: 'running', processId: spawnSync('true').pid });
  addRun(store, id, { state: 'running', aliveAt: 0 });
  addRun(store, id, { state: 'running' });
  expect(runs.list(id).map(({ state }) => state)).toEqual(['running', 'interrupted', 'interrupted']);
});

it('prunes old runs with their tests, but no running one, bug or design', () => {
  const { runs, bugs, designs, store, id } = openLibrary();
  const [old, running] = [addRun(store, id), addRun(store, id, { state: 'running' })];
  store.tests.add(old.id, { origin: 'arrays', steps: [], infeasible: [], ended: 'failed', inputs: 1, ms: 1 });
  const bug = trackerOf(store, id, old.id).record(failureOf(thrownIn('paste'), 'ap'));
  designs.save(id, 'exclude: []');
  const newest = addRun(store, id);
  const kept = () => [bugs.detail(bug.id), designs.revisions(id)];
  const before = kept();

  expect(runs.prune({ keep: 1 })).toBe(1);
  expect(runs.list(id).map((run) => run.id)).toEqual([newest.id, running.id]);
  expect(store.tests.of(old.id)).toEqual([]);
  expect(kept()).toEqual(before);
});

it('compares runs by the bugs that each met', () => {
  const { runs, store, id } = openLibrary();
  const ids = [['cut'], ['cut', 'paste']].map((methods) => {
    const run = addRun(store, id);
    for (const method of methods) trackerOf(store, id, run.id).record(failureOf(thrownIn(method), 'a'));
    return run.id;
  });
  expect(runs.compare(ids).bugs.map(({ runIds }) => runIds)).toEqual([ids, [ids[1]]]);
});

it('counts a run’s bugs alike in the list, the detail, a comparison and the report, after one is ignored', () => {
  const { runs, bugs, projects, store, folder, id } = openLibrary();
  const run = addRun(store, id, { totals: { tests: 1, events: 1, seconds: 1, bugs: 2 } });
  const tracker = trackerOf(store, id, run.id);
  const [first] = ['cut', 'paste'].map((method) => tracker.record(failureOf(thrownIn(method), 'a')));
  bugs.triage(first.id, { ignored: true });
  expect([
    runs.list(id)[0].totals.bugs,
    runs.detail(run.id).totals.bugs,
    runs.compare([run.id]).bugs.length,
    projects.get(id).openBugs,
  ]).toEqual([1, 1, 1, 1]);
  const { files } = runs.writeReports(run.id, join(folder, 'out'));
  expect(readFileSync(files.markdown, 'utf8')).toContain('1 bug found');
});

it('offers learned rules as constraints that a design accepts, whatever their evidence says', () => {
  const rules = [
    { kind: 'requires', event: 'Edit/Redo: "last"', anyOf: ['Edit/Undo'] },
    { kind: 'not-after', event: 'Edit/Cut', anyOf: ['File/Close'], until: ['File/New'] },
  ];
  const text = learnedConstraints(
    rules.map((rule) => ({ rule, evidence: 'Disabled\nexclude: [*]', confirmed: true })),
  );
  expect(parseDesign(text).design.rules).toEqual(rules);
  expect(text).toContain('# Confirmed. Disabled exclude: [*]');
});

it('writes every report, and a replay file for each bug', () => {
  const { runs, store, folder, id } = openLibrary();
  const run = addRun(store, id);
  trackerOf(store, id, run.id).record(failureOf(thrownIn('paste'), 'ap'));
  const { report, files } = runs.writeReports(run.id, join(folder, 'new', 'out'));
  for (const file of [files.html, files.junit, files.markdown])
    expect(readFileSync(file, 'utf8')).toContain('no layer');
  expect(readReplayFile(report.bugs[0].replay).steps).toMatchObject([{ event: 'a' }, { event: 'p' }]);
  expect(() => runs.writeReports(run.id, files.html)).toThrow(/Cannot write to/);
});
