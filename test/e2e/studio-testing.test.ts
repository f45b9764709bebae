// One sitting in the studio with the real engine and the sample. Each test goes on from the one before.
import { appendFileSync, cpSync, existsSync, globSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { Store } from '../../db/store.ts';
import { descendantsOf, isLive } from '../../src-main/desktop/process-table.ts';
import { readReplayFile } from '../../src-main/files/replay-file.ts';
import { addSample } from '../../src-main/studio/backend/add-sample.ts';
import { packageRoot } from '../../src-main/installation.ts';
import { Library } from '../../src-main/library/library.ts';
import { launchStudio, PATIENTLY, type Studio } from '../support/launch-studio.ts';

const folder = mkdtempSync(join(tmpdir(), 'rummage-testing-'));
/** One fault is on, and one of the partition's four pairs causes it, so finding it takes no luck. */
const DESIGN = `# A comment that edits must keep.
target:
  command: [java, -Ddoodle.faults=duplicate, -jar, ../../dist/doodle.jar]
  source: ${join(folder, 'src')}
exclude: [File/*, Help/*, Image/*, View/*, Animation/*]
aggregates:
  draw and undo: [Canvas/drag, Edit/Undo]
partitions:
  history: { events: [draw and undo, Edit/Duplicate], strength: 2, length: 2 }
`;
const REPRODUCED = /^Reproduced: the program failed in the same way/;

let studio: Studio;

beforeAll(async () => {
  cpSync(join(packageRoot, 'samples/doodle/src'), join(folder, 'src'), { recursive: true });
  withLibrary((library) => library.designs.save(addSample(library).id, DESIGN));
  studio = await launchStudio(folder);
});
afterEach(() => expect(studio.errors).toEqual([]));
afterAll(async () => {
  await studio.close();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

const button = (name: string) => studio.button(name);
const text = (words: string | RegExp) => studio.page.getByText(words).first();
const openTab = (name: string) => studio.page.getByRole('tab', { name }).click();
const inStudioFolder = (name: string) => join(folder, name);
const savedDesign = () =>
  withLibrary(({ designs, projects }) => designs.current(projects.list()[0]!.id).text);

function withLibrary<Result>(use: (library: Library) => Result) {
  const library = Library.open(inStudioFolder('store.db'));
  try {
    return use(library);
  } finally {
    library.close();
  }
}

/** Arrays end by themselves, and the monkey goes on until it is stopped. */
async function startRun(strategy: string) {
  await studio.useOneUnhurriedWorker();
  await studio.page.getByLabel(/^Strategy:/).click();
  await studio.page.getByRole('option', { name: new RegExp(`^${strategy}`) }).click();
  // Stop takes the button's place after the first click.
  await button('Find bugs').dblclick({ delay: 100 });
  await button('Stop').waitFor();
}

test('goes from the first launch to a replayed bug', async () => {
  const { page } = studio;
  await button('Find bugs in this program').waitFor();
  await startRun('Arrays');
  await page.getByAltText('The screen of worker 1').waitFor();
  await button('Find bugs').waitFor({ timeout: 120_000 });
  expect(await studio.violationsInBothThemes()).toEqual([]);

  await page
    .getByRole('region', { name: 'Bugs found' })
    .getByRole('button', { name: 'IndexOutOfBounds' })
    .click();
  await page.getByAltText(/^The screen before this step/).waitFor();
  expect(await studio.violationsInBothThemes()).toEqual([]);

  await button('Replay').click();
  await text(REPRODUCED).waitFor();
  await page.getByAltText('The program, live').waitFor();
  expect(await studio.seriousViolations()).toEqual([]);
});

test('replays step by step', async () => {
  const { page } = studio;
  // Both in one turn of the page, so that no step is played between them.
  await page.getByRole('group', { name: 'Replay controls' }).evaluate(async (controls) => {
    for (const name of ['Start again', 'Pause']) {
      [...controls.querySelectorAll('button')].find((each) => each.textContent.includes(name))!.click();
      await Promise.resolve();
    }
  });
  await page.getByAltText('The program, live').waitFor();
  const steps = await page.getByRole('list', { name: 'Steps' }).getByRole('listitem').all();
  for (const step of steps) {
    await step.and(page.locator('[aria-current]')).waitFor();
    expect(await text(REPRODUCED).count()).toBe(0);
    await button('Next step').click();
  }
  await text(REPRODUCED).waitFor();
  await button('Close replay').click();
});

test('films a bug that has no pictures when it is replayed, and shows its set-up first', async () => {
  const { page } = studio;
  const store = new Store(inStudioFolder('store.db'));
  const evidence = store.bugs.evidence(1)!;
  const film = evidence.film.map((step) => ({ ...step, frame: undefined }));
  store.bugs.putEvidence(1, { ...evidence, film, startFrame: undefined, setUp: [{ event: 'Tools/Line' }] });
  store.close();
  await studio.show('Run');
  await studio.show('Bugs');
  await text('No picture of this moment').waitFor();
  await page.getByRole('region', { name: 'Set-up' }).getByText('Click Tools › Line').waitFor();

  await button('Replay').click();
  await text(REPRODUCED).waitFor();
  await button('Close replay').click();
  await page.getByAltText(/^The screen before this step/).waitFor();
});

test('shows a bug’s file and line in the smallest window', async () => {
  await studio.resize(960, 600);
  const places = await studio.page.getByText(/\.java:\d+/).all();
  expect(places).toHaveLength(2);
  for (const place of places) expect(await place.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  await studio.resize(1280, 800);
});

test('links the stack to the line of source that threw', async () => {
  await openTab('Stack');
  await studio.page
    .getByRole('group', { name: /^Source of/ })
    .locator('.marked', { hasText: 'figures.get(selected).nudged()' })
    .waitFor();
  expect(await studio.violationsInBothThemes()).toEqual([]);
  await openTab('Original test');
  await text('The test that first failed').waitFor();
});

test('tries edited steps', async () => {
  const { page } = studio;
  await button('Edit steps').click();
  while (await button('Remove step 1').count()) await button('Remove step 1').click();
  await page.getByLabel('Add a step').pressSequentially('Tools/Circle');
  await page.getByRole('option', { name: 'Tools/Circle' }).click();
  await button('Try these steps').click();
  await text('Not reproduced').waitFor();
  await page.getByAltText('The screen before this step: Click Tools › Circle').waitFor();
  expect(await studio.seriousViolations()).toEqual([]);
  await button('Remove step 1').click();
  await text('Not reproduced').waitFor({ state: 'detached' });
  await button('Close editor').click();
});

test('notes, copies, exports and ignores a bug', async () => {
  const { page, app } = studio;
  await openTab('Note');
  await page.getByRole('textbox', { name: 'Note' }).fill('Seen on the kiosk too');
  await page.getByRole('tab', { name: 'Note 1' }).waitFor();
  await button('Copy as Markdown').click();
  await text('Copied as Markdown').waitFor();
  expect(await app.evaluate(({ clipboard }) => clipboard.readText())).toContain('Seen on the kiosk too');

  await studio.answerFileDialogs(inStudioFolder('bug.replay.json'));
  await button('More bug actions').click();
  await page.getByRole('menuitem', { name: 'Export a replay file' }).click();
  await text(/^Saved .*bug\.replay\.json/).waitFor();
  expect(readReplayFile(inStudioFolder('bug.replay.json')).steps).not.toHaveLength(0);

  await button('More bug actions').click();
  await page.getByRole('menuitem', { name: 'Ignore this bug' }).click();
  await page.getByRole('option', { selected: true }).getByText('Ignored').waitFor();
  await studio.show('Run');
  await page.getByRole('listbox', { name: 'Runs' }).getByText('Passed').waitFor();
  expect(await page.getByRole('region', { name: 'Bugs', exact: true }).locator('strong').innerText()).toBe(
    '0',
  );

  await studio.show('Bugs');
  await button('More bug actions').click();
  await page.getByRole('menuitem', { name: 'Stop ignoring' }).click();
});

test('marks what was not tested on the window', async () => {
  const { page } = studio;
  await studio.show('Run');
  await button('Show what was not tested').click();
  await page.getByRole('button', { name: 'Help', exact: true, pressed: true }).click();
  const listed = await page.getByRole('group', { name: 'Events not tested' }).innerText();
  expect(listed).toMatch(/excluded[^]*Help/);
  expect(listed).not.toContain('File');
  expect(await studio.seriousViolations()).toEqual([]);
});

test('shows event pairs and code coverage, and saves the report', async () => {
  const { page } = studio;
  await studio.show('Run');
  await openTab('Event pairs');
  await page.getByRole('application', { name: 'Heat map' }).press('ArrowRight');
  await text('draw and undo, then Edit/Duplicate').waitFor();
  expect(await studio.seriousViolations()).toEqual([]);

  await openTab('Code coverage');
  await page.getByTitle('Ran', { exact: true }).first().waitFor();
  expect(await studio.violationsInBothThemes()).toEqual([]);

  for (const file of globSync(inStudioFolder('src/**/*.java'))) appendFileSync(file, '// Edited.\n');
  await openTab('Overview');
  await openTab('Code coverage');
  await text('This file has changed since the run').waitFor();
  expect(await page.getByTitle('Ran', { exact: true }).count()).toBe(0);

  await studio.answerFileDialogs(inStudioFolder('report'));
  await button('Save report…').click();
  await expect.poll(() => existsSync(inStudioFolder('report/report.html')), PATIENTLY).toBe(true);
});

test('records steps as an aggregate, a constraint, a regression test and set-up', async () => {
  const { page } = studio;
  await studio.show('Record');
  await button('Start recording').click();
  const screen = page.getByRole('application', { name: 'The program' }).locator('rect');
  const { x, y, width, height } = (await screen.boundingBox())!;
  await page.mouse.move(x + width * 0.3, y + height * 0.4);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.6, y + height * 0.7, { steps: 4 });
  await page.mouse.up();
  await text(/^Drag in Canvas/).waitFor();
  // Undo is the toolbar's second button.
  await page.mouse.click(x + width * 0.1, y + height * 0.13);
  await text('Click Toolbar › Undo').waitFor();
  await button('Assert…').click();
  await page.getByRole('searchbox', { name: 'Search widgets' }).fill('Toolbar/Redo');
  await button('Add assertion').click();
  await text('Assert that Toolbar/Redo is enabled').waitFor();
  await page.getByRole('application', { name: 'The program' }).focus();
  await page.keyboard.press('Shift+Escape');
  await page.keyboard.press('Enter');

  await button('Aggregate').click();
  expect(await studio.refusalOf('draw and undo')).toContain('An aggregate is already called');
  await studio.enterName('scribble');
  await expect.poll(savedDesign, PATIENTLY).toMatch(/scribble:[^]*Canvas\/drag[^]*Toolbar\/Undo/);
  await page.getByRole('button', { name: /^Accept: Toolbar\/Undo needs/ }).click();
  await text('In the design').waitFor();
  expect(await studio.violationsInBothThemes()).toEqual([]);

  await studio.answerFileDialogs(inStudioFolder('scribble.replay.json'));
  await button('Regression test').click();
  await text(/^Saved .*scribble\.replay\.json/).waitFor();
  expect(readFileSync(inStudioFolder('scribble.replay.json'), 'utf8')).toContain('Toolbar/Undo');

  await studio.answerFileDialogs(inStudioFolder('scribble.test.ts'));
  await button('TypeScript test').click();
  await text(/^Saved .*scribble\.test\.ts/).waitFor();
  expect(readFileSync(inStudioFolder('scribble.test.ts'), 'utf8')).toMatch(
    /do\('Toolbar\/Undo'\);\n.*widget\('Toolbar\/Redo'\)\.enabled\)\.toBe\(true\)/,
  );

  await button('Set-up steps').click();
  await expect.poll(savedDesign, PATIENTLY).toMatch(/set-?up:[^]*Canvas\/drag/);
  expect(savedDesign()).toContain('# A comment that edits must keep.');
});

test('keeps the last recording when the next cannot start', async () => {
  const design = savedDesign();
  const keepDraft = (draft: string) =>
    withLibrary(({ designs, projects }) => designs.keepDraft(projects.list()[0]!.id, draft));
  keepDraft('target: [');
  await button('Start recording').click();
  await text('The design cannot be used').waitFor();
  await text('Click Toolbar › Undo').waitFor();
  keepDraft(design);
});

test('pauses, stops, compares and resumes a run', async () => {
  const { page } = studio;
  await startRun('Monkey');
  await page.getByAltText('The screen of worker 1').waitFor();
  await button('Pause').click();
  await page.getByRole('listbox', { name: 'Runs' }).getByText('Paused').waitFor();
  await button('Resume').click();
  await page.getByRole('banner').getByText('Testing').waitFor();
  await openTab('Code coverage');
  await page.getByTitle('Ran', { exact: true }).first().waitFor();
  await studio.menu('stop');
  await button('Resume run').waitFor();

  await openTab('Compare');
  await page.getByRole('columnheader', { name: 'Run 1' }).waitFor();
  await page.getByRole('cell', { name: 'Found', exact: true }).first().waitFor();
  expect(await studio.seriousViolations()).toEqual([]);

  await button('Resume run').click();
  await openTab('Overview');
  await page.getByAltText('The screen of worker 1').waitFor();
  await expect
    .poll(() => page.getByRole('listbox', { name: 'Runs' }).getByRole('option').count(), PATIENTLY)
    .toBe(2);
});

test('leaves no process behind, and keeps the coverage, when it is killed in mid-run', async () => {
  const electron = studio.app.process();
  const family = descendantsOf(electron.pid!);
  electron.kill('SIGKILL');
  await expect.poll(() => family.filter(isLive), PATIENTLY).toEqual([]);
  const [state, files] = withLibrary(({ runs }) => [runs.latest().state, runs.files(runs.latest().id)]);
  expect(state).not.toBe('finished');
  expect(files).not.toHaveLength(0);
});
