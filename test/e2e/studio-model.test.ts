import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { launchStudio, PATIENTLY, type Studio } from '../support/launch-studio.ts';
import { tempFolder } from '../support/temp-folder.ts';

let studio: Studio;
let page: Page;

const details = () => page.getByRole('region', { name: 'Event details' });
const expectChosen = (id: string) =>
  expect.poll(() => details().getByRole('heading', { level: 2 }).innerText(), PATIENTLY).toBe(id);
const eventsUnder = (title: string) =>
  details().locator('section', { hasText: title }).getByRole('button').allInnerTexts();

async function choose(id: string) {
  await page.getByRole('searchbox', { name: 'Search events' }).fill(id);
  await page.getByRole('tree').getByTitle(id, { exact: true }).click();
  await expectChosen(id);
}

beforeAll(async () => {
  studio = await launchStudio();
  page = studio.page;
  await studio.useOneUnhurriedWorker();
  await studio.show('Model');
  await studio.button('Explore').click();
  await studio.button('Explore again').click({ trial: true, timeout: 300_000 });
}, 400_000);
afterEach(() => expect(studio.errors).toEqual([]));
afterAll(() => studio.close());

test('exploring is not called testing', async () => {
  await studio.show('Projects');
  await page.getByText('Explored, not tested yet').waitFor();
  await studio.show('Model');
});

test('a widget in the screenshot leads to its event, by mouse or keyboard', async () => {
  await page
    .getByRole('tabpanel', { name: 'Windows' })
    .getByRole('button', { name: 'Toolbar/Undo', exact: true })
    .click();
  await expectChosen('Toolbar/Undo');
  await page.getByRole('treeitem', { name: 'Undo', selected: true }).waitFor();
  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expectChosen('Toolbar/Redo');
  expect(await studio.violationsInBothThemes()).toEqual([]);
});

test('the tree is walked with the arrow keys, and searched', async () => {
  for (const key of ['Home', 'ArrowDown', 'ArrowRight', 'ArrowRight'])
    await page.getByRole('tree').press(key);
  await expectChosen('File/New');
  await page.getByRole('searchbox', { name: 'Search events' }).fill('vert FLIP');
  await expect
    .poll(() => page.getByRole('treeitem').allInnerTexts(), PATIENTLY)
    .toEqual([...['Doodle', 'Image', 'Flip'].map((name) => expect.stringContaining(name)), 'Vertical']);
});

test("an event shows its handler's source, what shares it, and the evidence for its context", async () => {
  await choose('Edit/Undo');
  await expect.poll(() => eventsUnder('Shares its handler with'), PATIENTLY).toContain('Toolbar/Undo');

  await choose('Edit/Paste');
  await details().getByRole('group', { name: "Handler's source" }).getByText('void paste()').waitFor();
  await expect.poll(() => eventsUnder('events that change what it does'), PATIENTLY).toContain('Edit/Copy');
  expect(await studio.seriousViolations()).toEqual([]);
  await details().locator('section p', { hasText: 'clipboard' }).getByRole('button').first().click();
  expect(await page.getByRole('dialog').locator('.marked').innerText()).toContain('clipboard');
  await studio.button('Close').click();
});

test.each(['Flow graph', 'Interaction graph', 'Context automaton'])(
  'the %s shows the group of the chosen event',
  async (name) => {
    await choose('Edit/Paste');
    await page.getByRole('tab', { name }).click();
    const graph = page.getByRole('group', { name });
    await expect
      .poll(() => graph.getByRole('button', { pressed: true }).innerText(), PATIENTLY)
      .toMatch(/^Edit/);
    await page
      .getByRole('region', { name: 'Events of the chosen group' })
      .getByRole('button', { name: 'Edit/Paste' })
      .waitFor();
    expect(await studio.seriousViolations()).toEqual([]);

    await graph.getByRole('button', { name: 'Groups after Doodle' }).click();
    await expect.poll(() => graph.getByRole('button').count(), PATIENTLY).toBe(2);
  },
);

test('renaming and excluding an event are saved in the design', async () => {
  await choose('Image/Rotate');
  await studio.button('Rename').click();
  expect(await studio.refusalOf('Edit/Copy')).toContain('An event is already called "Edit/Copy"');
  await studio.enterName('Quarter turn');
  await studio.button('Exclude').click();
  await page.getByRole('treeitem', { name: 'Quarter turn excluded' }).waitFor();

  await studio.show('Design');
  await page.locator('.view-line', { hasText: /Image\/Rotate:\sQuarter\sturn/ }).waitFor();
  await page.locator('.view-line', { hasText: /exclude:.*Image\/Rotate/ }).waitFor();
  await expect.poll(() => studio.button('Save').isDisabled(), PATIENTLY).toBe(true);
});

test('checks are edited with types and completion, and a picked widget gets an invariant', async () => {
  const file = join(tempFolder(), 'checks.ts');
  await page.getByRole('textbox', { name: 'Design document' }).press('Control+End');
  await page.keyboard.insertText(`\nchecks: ${file}\n`);
  await studio.show('Checks');
  await studio.button('Toolbar/Undo').click();
  await studio.button('enabled').click();
  await page.keyboard.press('Control+End');
  await page.keyboard.insertText('export const other = invariant((app) => app.widget');
  await page.keyboard.type("('Canv");
  await page.locator('.suggest-widget .focused', { hasText: 'Canvas' }).waitFor();
  await page.keyboard.press('Tab');
  await expect.poll(() => readFileSync(file, 'utf8'), PATIENTLY).toContain("widget('Canvas");
  // The editor closes brackets only once its language has loaded, so the line is written again.
  for (const key of ['Home', 'Shift+End', 'Delete']) await page.keyboard.press(key);
  await page.keyboard.insertText("export const other = invariant((app) => app.widget('Canvas').txet)");
  await expect
    .poll(() => readFileSync(file, 'utf8'), PATIENTLY)
    .toMatch(/widget\('Toolbar\/Undo'\)\.enabled[^]*widget\('Canvas'\)\.txet/);

  // Only the misspelt field is a mistake, so the import has its types.
  await page.locator('.squiggly-error').first().waitFor();
  await page.keyboard.press('F8');
  await page.getByText("Property 'txet' does not exist on type 'WidgetState'").first().waitFor();
  await page.keyboard.press('Escape');
});

test('while the design cannot be read, other screens say so and save nothing', async () => {
  await studio.show('Design');
  await page.getByRole('textbox', { name: 'Design document' }).press('Control+End');
  await page.keyboard.insertText('\n]');
  await studio.show('Model');
  await page.getByText('The design has an error').waitFor();
  await page.getByRole('row', { name: 'Excluded Not known' }).waitFor();
  await choose('Edit/Copy');
  await studio.button('Exclude').click();
  await page.getByRole('region', { name: 'Warnings' }).getByText('Mend that in the editor first').waitFor();
  expect(await studio.seriousViolations()).toEqual([]);
  await studio.button('Open the design').click();
  await page.getByText('Unsaved').waitFor();
});
