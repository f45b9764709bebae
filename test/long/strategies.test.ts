import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { DOODLE_ANIMATION, runFeedbackLoop } from '../support/feedback-run.ts';
import { doodleWith } from '../support/planted-faults.ts';
import { rummage } from '../support/rummage.ts';
import { tempFolder } from '../support/temp-folder.ts';

const excluding = (...menus) => `exclude: [${menus.map((menu) => `${menu}/*`).join(', ')}]`;
const OTHER_MENUS = ['File', 'Edit', 'Tools', 'Ink', 'View', 'Help', 'Toolbar', 'Canvas'];

it('covers the sample’s strictly ordered partition with no written constraint', async () => {
  const partition = { ...DOODLE_ANIMATION, design: excluding('Image', ...OTHER_MENUS) };
  const { feasible, performed, status } = await runFeedbackLoop(partition, 1);
  expect(performed.intersection(feasible).size / feasible.size).toBeGreaterThanOrEqual(0.99);
  expect(status.partitions[0].tuples).toEqual({
    total: 720,
    feasible: feasible.size,
    covered: performed.size,
  });
  const confirmed = status.learned.filter((learned) => learned.confirmed).map(({ rule }) => rule.event);
  expect(confirmed).toEqual(expect.arrayContaining(['Animation/Stop', 'Animation/Play']));
}, 400_000);

it('compares strategies on faulty builds, by the crash and the state oracle', async () => {
  const folder = tempFolder();
  const builds = ['printed', 'drawing', 'playback'].map((fault) =>
    doodleWith([fault])
      .map((word) => `'${word}'`)
      .join(' '),
  );
  writeFileSync(join(folder, 'builds.txt'), `\uFEFF# Planted\r\n${builds.join('\r\n')}\r\n`);
  const design = [
    'exclude: [File/*, Edit/*, Tools/*, Ink/*, Help/*, Toolbar/*, Canvas/*, Animation/*, View/Zoom*, View/Brush,',
    '  Image/Flip/Horizontal, Image/Rotate, Image/S*, Image/Count inks, press*, resize, close]',
    'partitions: { p: { events: [View/Grid], strength: 1, length: 2 } }',
  ];
  writeFileSync(join(folder, 'design.yaml'), design.join('\n'));
  const words = [
    'builds.txt',
    'design.yaml',
    '--strategies',
    'arrays',
    '--seeds',
    '1',
    '--budget',
    '5m',
    '--json',
  ];
  const { json, status } = await rummage(folder, 'compare-strategies', ...words, '--', ...doodleWith([]));
  expect(status).toBe(0);
  expect(json.pairs).toEqual({ tests: 4, isComplete: true });
  expect(json.faults.foundByPairs).toEqual(builds.slice(0, 2));
  expect(Object.keys(json.outings[0].foundAtMs)).toEqual([builds[1]]);
}, 400_000);

it.each([
  ['# nothing\n', /names no build/],
  ["java -jar 'open.jar\n", /builds.txt:1: the command has an unclosed quote/],
])('refuses the list of builds %j', async (list, message) => {
  const folder = tempFolder();
  writeFileSync(join(folder, 'builds.txt'), list);
  const { status, stderr } = await rummage(
    folder,
    'compare-strategies',
    'builds.txt',
    '--',
    ...doodleWith([]),
  );
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});
