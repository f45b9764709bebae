// One sitting in the studio with the real engine and the sample. Each test goes on from the one before.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { descendantsOf, isLive } from '../../src-main/desktop/process-table.ts';
import { readReplayFile } from '../../src-main/failures/replay-file.ts';
import { Workbench } from '../../src-main/workbench/workbench.ts';
import { launchStudio, type Studio } from '../support/launch-studio.ts';

const PATIENTLY = { timeout: 60_000 };
let studio: Studio;

beforeAll(async () => {
  studio = await launchStudio();
});
afterEach(() => expect(studio.errors).toEqual([]));
afterAll(() => studio.close());

const button = (name: string) => studio.button(name);
const text = (words: string | RegExp) => studio.page.getByText(words).first();
const openTab = (name: string) => studio.page.getByRole('tab', { name }).click();
const inStudioFolder = (name: string) => join(studio.folder, name);

function savedDesign() {
  const workbench = Workbench.open(inStudioFolder('store.db'));
  try {
    return workbench.designs.current(workbench.projects.list()[0]!.id).text;
  } finally {
    workbench.close();
  }
}

async function startRun(time: string) {
  await studio.show('Run');
  await studio.page.getByLabel('Time', { exact: true }).fill(time);
  await studio.page.getByLabel('Workers').fill('1');
  await button('Start run').click();
  await button('Stop').waitFor();
}

test('goes from the first launch to a replayed bug', async () => {
  const { page } = studio;
  await button('Find bugs in this program').waitFor();
  await startRun('20s');
  await page.getByAltText('The screen of worker 1').waitFor();
  await button('Find bugs').waitFor({ timeout: 120_000 });
  expect(await studio.violationsInBothThemes()).toEqual([]);

  await page.getByRole('region', { name: 'Bugs found' }).getByRole('button').first().click();
  await page.getByAltText(/^The screen before this step/).waitFor();
  expect(await studio.violationsInBothThemes()).toEqual([]);

  await button('Replay').click();
  await text('Reproduced: the program failed in the same way.').waitFor();
  expect(await page.getByAltText('The program, live').count()).toBe(1);
  expect(await studio.seriousViolations()).toEqual([]);
});

test('replays step by step', async () => {
  const { page } = studio;
  await button('Start again').click();
  await button('Pause').click();
  await page.getByAltText('The program, live').waitFor();
  const steps = await page.getByRole('list', { name: 'Steps' }).getByRole('listitem').all();
  for (const step of steps) {
    await step.and(page.locator('[aria-current]')).waitFor();
    expect(await text('Reproduced: the').count()).toBe(0);
    await button('Next step').click();
  }
  await text('Reproduced: the').waitFor();
  await button('Close replay').click();
});

test('links the stack to the planted fault in the source', async () => {
  await openTab('Stack');
  await studio.page
    .getByRole('group', { name: /^Source of/ })
    .getByText('Planted')
    .first()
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
});

test('shows event pairs and code coverage, and saves the report', async () => {
  const { page } = studio;
  await studio.show('Run');
  await openTab('Event pairs');
  await page.getByRole('application', { name: 'Heat map' }).press('ArrowRight');
  await text('draw circle, then Edit/Cut').waitFor();
  expect(await studio.seriousViolations()).toEqual([]);

  await openTab('Code coverage');
  await page.getByTitle('Ran', { exact: true }).first().waitFor();
  expect(await studio.violationsInBothThemes()).toEqual([]);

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
  await page.keyboard.press('Shift+Escape');
  await page.keyboard.press('Enter');

  await button('Aggregate').click();
  await page.getByLabel('Name', { exact: true }).fill('scribble');
  await page.keyboard.press('Enter');
  await expect.poll(savedDesign, PATIENTLY).toMatch(/scribble:[^]*Canvas\/drag[^]*Toolbar\/Undo/);
  await page.getByRole('button', { name: /^Accept: Toolbar\/Undo needs/ }).click();
  await text('In the design').waitFor();
  expect(await studio.violationsInBothThemes()).toEqual([]);

  await studio.answerFileDialogs(inStudioFolder('scribble.replay.json'));
  await button('Regression test').click();
  await text(/^Saved .*scribble\.replay\.json/).waitFor();
  expect(readFileSync(inStudioFolder('scribble.replay.json'), 'utf8')).toContain('Toolbar/Undo');

  await button('Set-up steps').click();
  await expect.poll(savedDesign, PATIENTLY).toMatch(/set-?up:[^]*Canvas\/drag/);
  expect(savedDesign()).toContain('# The design of the sample.');
});

test('pauses, stops, compares and resumes a run', async () => {
  const { page } = studio;
  await startRun('10m');
  await page.getByAltText('The screen of worker 1').waitFor();
  await button('Pause').click();
  await text('Paused').waitFor();
  await button('Resume').click();
  await page.getByRole('banner').getByText('Testing').waitFor();
  await studio.menu('stop');
  await button('Resume run').waitFor();

  await openTab('Compare');
  await page.getByRole('columnheader', { name: 'Run 1' }).waitFor();
  expect(await page.getByRole('cell', { name: 'Found', exact: true }).count()).toBeGreaterThan(0);
  expect(await studio.seriousViolations()).toEqual([]);

  await button('Resume run').click();
  await openTab('Overview');
  await page.getByAltText('The screen of worker 1').waitFor();
  expect(await page.getByRole('listbox', { name: 'Runs' }).getByRole('option').count()).toBe(2);
});

test('leaves no process behind when it is killed in mid-run', async () => {
  const electron = studio.app.process();
  const family = descendantsOf(electron.pid!);
  electron.kill('SIGKILL');
  await expect.poll(() => family.filter(isLive), PATIENTLY).toEqual([]);
});
