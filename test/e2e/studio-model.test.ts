import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { launchStudio, type Studio } from '../support/launch-studio.ts';

const PATIENCE = { timeout: 60_000 };
let studio: Studio;
let page: Page;

const details = () => page.getByRole('region', { name: 'Event details' });
const chosen = () => details().getByRole('heading', { level: 2 }).innerText();

async function choose(id: string) {
  await page.getByRole('searchbox', { name: 'Search events' }).fill(id);
  await page.getByRole('tree').getByTitle(id, { exact: true }).click();
  expect(await chosen()).toBe(id);
}

beforeAll(async () => {
  studio = await launchStudio();
  page = studio.page;
  await studio.show('Model');
  await studio.button('Explore').click();
  await studio.button('Explore again').click({ trial: true, timeout: 100_000 });
});
afterEach(() => expect(studio.errors).toEqual([]));
afterAll(() => studio.close());

test('a widget in the screenshot leads to its event, by mouse or keyboard', async () => {
  await page
    .getByRole('tabpanel', { name: 'Windows' })
    .getByRole('button', { name: 'Toolbar/Undo', exact: true })
    .click();
  expect(await chosen()).toBe('Toolbar/Undo');
  await page.getByRole('treeitem', { name: 'Undo', selected: true }).waitFor();
  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  expect(await chosen()).toBe('Toolbar/Redo');
  expect(await studio.violationsInBothThemes()).toEqual([]);
});

test('the tree is walked with the arrow keys, and searched', async () => {
  for (const key of ['Home', 'ArrowDown', 'ArrowRight', 'ArrowRight'])
    await page.getByRole('tree').press(key);
  expect(await chosen()).toBe('File/New');
  await page.getByRole('searchbox', { name: 'Search events' }).fill('vert FLIP');
  await expect.poll(() => page.getByRole('treeitem').count(), PATIENCE).toBe(4);
  expect(await page.getByRole('treeitem').last().innerText()).toBe('Vertical');
});

test("an event shows its handler's source, what shares it, and the evidence for its context", async () => {
  await choose('Edit/Undo');
  const sharers = details().locator('section', { hasText: 'Shares its handler with' });
  expect(await sharers.getByRole('button').allInnerTexts()).toContain('Toolbar/Undo');

  await choose('Edit/Paste');
  await details().getByRole('group', { name: "Handler's source" }).getByText('void paste()').waitFor();
  const context = details().locator('section', { hasText: 'events that change what it does' });
  expect(await context.getByRole('button').allInnerTexts()).toContain('Edit/Copy');
  expect(await studio.seriousViolations()).toEqual([]);
  await context.locator('p', { hasText: 'clipboard' }).getByRole('button').first().click();
  expect(await page.getByRole('dialog').locator('.marked').innerText()).toContain('clipboard');
  await studio.button('Close').click();
});

test.each(['Flow graph', 'Interaction graph', 'Context automaton'])(
  'the %s shows the group of the chosen event',
  async (name) => {
    await choose('Edit/Paste');
    await page.getByRole('tab', { name }).click();
    const graph = page.getByRole('group', { name });
    expect(await graph.getByRole('button', { pressed: true }).innerText()).toMatch(/^Edit/);
    await page
      .getByRole('region', { name: 'Events of the chosen group' })
      .getByRole('button', { name: 'Edit/Paste' })
      .waitFor();
    expect(await studio.seriousViolations()).toEqual([]);

    await graph.getByRole('button', { name: 'Groups after Doodle' }).click();
    expect(await graph.getByRole('button').count()).toBe(2);
  },
);

test('renaming and excluding an event are saved in the design', async () => {
  await choose('Image/Rotate');
  await studio.button('Rename').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Quarter turn');
  await page.getByRole('textbox', { name: 'Name' }).press('Enter');
  await studio.button('Exclude').click();
  await page.getByRole('treeitem', { name: 'Quarter turn excluded' }).waitFor();

  await studio.show('Design');
  await page.locator('.view-line', { hasText: /Image\/Rotate:\sQuarter\sturn/ }).waitFor();
  await page.locator('.view-line', { hasText: /exclude:.*Image\/Rotate/ }).waitFor();
  expect(await studio.button('Save').isDisabled()).toBe(true);
});
