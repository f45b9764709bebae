import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { CodeCoverage } from '../../src-main/coverage/code-coverage.ts';
import { handlerCoverage } from '../../src-main/coverage/handler-coverage.ts';
import { openCoverageAnalyzer } from '../../src-main/workers/open-coverage-analyzer.ts';
import { toLcov } from '../../src-main/coverage/lcov.ts';
import { packageRoot } from '../../src-main/installation.ts';
import { joinHandlers } from '../../src-main/mine/join.ts';
import { mineSource } from '../../src-main/mine/mine-source.ts';
import { ModelBuilder } from '../../src-main/model/model-builder.ts';
import { exploreProgram } from '../support/explore-program.ts';
import { javaFixture, workersFor } from '../support/java-fixture.ts';
import { jdkDemo } from '../support/swing-programs.ts';

const PALETTE = ['java', '-jar', javaFixture('palette', 'palette.Palette')];

test('joins mined handlers to a running program, and measures how much of each has run', async () => {
  const mined = await mineSource(join(packageRoot, 'test/fixtures/palette'));
  const { model, info } = await exploreProgram(PALETTE, { seconds: 120, coverage: true });
  const map = joinHandlers(mined, model);
  const groups = map.handlers.map(({ events }) => events.toSorted().join(' + '));
  expect(groups.sort()).toEqual(['Blue', 'Broken', 'Edit/Start over + Reset', 'Grow 1', 'Grow 2', 'Red']);
  expect(map).toMatchObject({ unjoinedEvents: [], unjoinedHandlers: [] });
  expect(map.handlers.find(({ events }) => events.includes('Reset'))?.context).toEqual([
    {
      event: 'Locked',
      through: 'widget',
      field: 'palette.Palette.locked',
      file: 'palette/Palette.java',
      line: 55,
    },
  ]);

  const coverage = new CodeCoverage(openCoverageAnalyzer(info));
  const workers = workersFor(PALETTE, { coverage: true });
  onTestFinished(async () => {
    coverage.close();
    await workers.close();
  });
  const after = async (...events: string[]) => {
    coverage.add((await workers.run({ steps: events.map((event) => ({ event })) })).hits);
    const handlers = handlerCoverage(map, await coverage.files());
    return Object.fromEntries(handlers.flatMap((handler) => handler.events.map((event) => [event, handler])));
  };
  expect((await coverage.totals()).methods).toEqual({ covered: 0, total: 14 });
  expect(await after('Reset')).toMatchObject({
    Reset: { reached: true, branches: { covered: 1, total: 2 }, openBranches: [55] },
    Red: { reached: false },
    'Grow 1': { reached: false },
  });
  expect(await after('Locked', 'Reset', 'Grow 2')).toMatchObject({
    Reset: { branches: { covered: 2, total: 2 }, openBranches: [] },
    'Grow 2': { reached: true },
    Broken: { reached: false },
  });
  const [palette, unused] = toLcov(await coverage.files()).split('end_of_record\n');
  expect(palette?.split('\n')).toEqual(
    expect.arrayContaining(['SF:palette/Palette.java', 'BRDA:55,0,1,1', 'DA:56,1', 'DA:50,0']),
  );
  expect(unused?.split('\n')).toEqual(expect.arrayContaining(['SF:palette/Unused.java', 'LF:2', 'LH:0']));
});

test("finds the actions that Notepad's menus and tool bar share, with source and without", async () => {
  const notepad = jdkDemo('Notepad');
  const workers = workersFor(notepad.command);
  onTestFinished(() => workers.close());
  const model = new ModelBuilder();
  model.absorb(await workers.run({ steps: [] }));
  for (const mined of [await mineSource(notepad.source()), undefined]) {
    const { handlers, unjoinedEvents } = joinHandlers(mined, model.snapshot());
    const shared = handlers.filter(({ events }) => events.length > 1);
    const items = shared.flatMap(({ events }) => events.filter((event) => !event.startsWith('Toolbar/')));
    expect(items.sort()).toEqual([
      'Edit/Copy',
      'Edit/Cut',
      'Edit/Paste',
      'File/New',
      'File/Open',
      'File/Save',
    ]);
    expect(unjoinedEvents).toEqual([]);
  }
});
