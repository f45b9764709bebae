import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { launchStudio, PATIENTLY, type Studio } from '../support/launch-studio.ts';

const folder = mkdtempSync(join(tmpdir(), 'rummage-design-'));
let studio: Studio;
let page: Page;

const card = (name: string) => page.getByRole('region', { name: `Partition ${name}`, exact: true });
const eventsOf = (name: string) => card(name).getByRole('option').allInnerTexts();
const plan = () => page.getByRole('status', { name: 'Plan' }).innerText();

/** The editor's lines with their white space evened out, since it wraps them. */
async function editorText() {
  const lines = await page
    .locator('.view-line')
    .evaluateAll((elements) =>
      elements
        .sort((a, b) => a.getBoundingClientRect().y - b.getBoundingClientRect().y)
        .map((line) => line.textContent),
    );
  return lines.join(' ').replace(/\s+/g, ' ');
}

async function openDesign() {
  studio = await launchStudio(folder);
  page = studio.page;
  await studio.show('Design');
  await page.locator('.view-line').first().waitFor();
}

async function typeAtEnd(text: string) {
  await page.getByRole('textbox', { name: 'Design document' }).focus();
  await page.keyboard.press('Control+End');
  await page.keyboard.type(text);
  await studio.settle();
}

async function chooseFirstInMenu(menu: string, item: string) {
  await studio.button(menu).press('Enter');
  await studio.focusReaches(page.getByRole('menuitem', { name: item }));
  await page.keyboard.press('Enter');
}

beforeAll(async () => {
  await openDesign();
  await studio.useOneUnhurriedWorker();
  await studio.show('Design');
  await studio.button('Explore').click();
  await page.getByRole('listbox', { name: 'All events' }).waitFor({ timeout: 300_000 });
  await studio.button('Find bugs').waitFor({ timeout: 300_000 });
}, 400_000);
afterEach(() => expect(studio.errors).toEqual([]));
afterAll(async () => {
  await studio.close();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

test('a drag changes the text and the plan, keeps the comments, and can be undone', async () => {
  await expect.poll(plan, PATIENTLY).toMatch(/^\d+ tests · about/);
  const before = await plan();
  await page
    .getByRole('listbox', { name: 'All events' })
    .getByRole('option', { name: 'Edit/Redo' })
    .dragTo(card('clipboard'));
  await expect.poll(editorText, PATIENTLY).toMatch(/^# The design of the sample.*, Edit\/Redo\]/);
  await expect.poll(() => eventsOf('clipboard'), PATIENTLY).toContain('Edit/Redo');
  await expect.poll(plan, PATIENTLY).not.toBe(before);
  expect(await studio.violationsInBothThemes()).toEqual([]);

  const board = card('clipboard').getByRole('listbox');
  await board.press('Control+z');
  await expect.poll(() => eventsOf('clipboard'), PATIENTLY).not.toContain('Edit/Redo');
  await board.press('Control+Shift+z');
  await expect.poll(() => eventsOf('clipboard'), PATIENTLY).toContain('Edit/Redo');
  await page.getByRole('textbox', { name: 'Design document' }).press('Control+z');
  await expect.poll(() => eventsOf('clipboard'), PATIENTLY).not.toContain('Edit/Redo');
});

test('the keyboard moves events to a new partition, whose strength sets its tests', async () => {
  const list = card('clipboard').getByRole('listbox');
  for (const key of ['End', 'Shift+ArrowLeft']) await list.press(key);
  const moved = await list.getByRole('option', { selected: true }).allInnerTexts();
  await chooseFirstInMenu('Move 2 to', 'New partition…');
  expect(await studio.refusalOf('clipboard')).toContain('A partition is already called');
  await studio.enterName('history: new');
  await expect.poll(() => eventsOf('history: new'), PATIENTLY).toEqual(moved);
  expect(await eventsOf('clipboard')).not.toContain(moved[0]);

  await card('history: new').getByLabel('Strength: 2').click();
  await page.getByRole('option', { name: 'Every event' }).click();
  await card('history: new')
    .getByText(/^2 tests/)
    .waitFor();
});

test('after a move by the menu, the keyboard is back in the list', async () => {
  const list = page.getByRole('listbox', { name: 'All events' });
  await list.getByRole('option', { name: 'Edit/Redo' }).click();
  await chooseFirstInMenu('Add 1 to', 'clipboard');
  await expect.poll(() => eventsOf('clipboard'), PATIENTLY).toContain('Edit/Redo');
  await studio.focusReaches(list);
  await page.keyboard.press('ArrowDown');
  expect(await list.getByRole('option', { selected: true }).allInnerTexts()).toEqual(['Edit/Cut']);
});

test('events are picked on the screenshot', async () => {
  await card('history: new').getByRole('button', { name: 'Pick events on the screenshot' }).click();
  await studio.button('Toolbar/Redo').click();
  await studio.button('Ink').click();
  await page.getByRole('checkbox', { name: 'Ink/Red' }).click();
  await page.getByText('4 events in history: new').waitFor();
  expect(await studio.seriousViolations()).toEqual([]);
  await studio.button('Done').click();
  expect((await eventsOf('history: new')).slice(2)).toEqual(['Toolbar/Redo', 'Ink/Red']);
});

test('the editor completes keys and events, also after History, and a hover shows the widget', async () => {
  await studio.button('History').click();
  await page.getByRole('dialog').locator('.line-insert').first().waitFor();
  await studio.button('Close').click();

  const accept = async (label: string) => {
    await page.locator('.suggest-widget .focused', { hasText: label }).waitFor();
    await page.keyboard.press('Tab');
  };
  await typeAtEnd('set');
  await accept('set-up');
  await page.keyboard.type('[Tools/Rec');
  await accept('Tools/Rectangle');
  await expect.poll(editorText, PATIENTLY).toContain('set-up: [Tools/Rectangle]');

  // A hover is answered once, and only from the latest text.
  await studio.settle();
  await page.getByText('No problems').waitFor();
  await page.locator('.view-line').getByText('Tools/Rectangle').hover();
  await page.getByRole('img', { name: 'The widget' }).waitFor();
  await page.mouse.move(0, 0);
});

test('a mistake is reported as it is typed, and a quick fix mends it', async () => {
  await typeAtEnd('\nvalues: { Edit/Pste: 1 }');
  await page
    .getByRole('list', { name: 'Problems' })
    .getByRole('button', { name: 'Did you mean "Edit/Paste"?' })
    .click();
  await page.locator('.squiggly-warning').first().waitFor();
  expect(await studio.seriousViolations()).toEqual([]);
  await page.keyboard.press('Control+.');
  await page.locator('.action-widget').getByText('Change to Edit/Paste').waitFor();
  await page.keyboard.press('Enter');
  await page.getByText('No problems').waitFor();
  await expect.poll(editorText, PATIENTLY).toContain('values: { Edit/Paste: 1 }');
});

test('the editor keeps the keyboard while the design is read again, also on a later visit', async () => {
  await studio.show('Projects');
  await studio.show('Design');
  await typeAtEnd('\nslip');
  await page.getByText('1 error').waitFor();
  await page.keyboard.press('Home');
  await page.keyboard.type('# ');
  await page.getByText('No problems').waitFor();
});

test('a suggestion is accepted once by a double-click, and gets sample tests', async () => {
  await page.getByRole('tab', { name: 'Suggestions' }).click();
  await studio.settle();
  const suggestion = page
    .getByRole('list', { name: 'Suggestions' })
    .getByRole('listitem')
    .filter({ hasText: 'Partition' })
    .first();
  const name = await suggestion.locator('strong').innerText();
  const offered = await page.getByRole('list', { name: 'Suggestions' }).getByRole('listitem').count();
  await suggestion.getByRole('button').dblclick({ delay: 100 });
  await studio.button(`Accept ${name}`).waitFor({ state: 'detached' });
  await studio.settle();
  await page.getByRole('tab', { name: `Suggestions ${offered - 1}` }).waitFor();

  await page.getByRole('tab', { name: 'Sample tests' }).click();
  const samples = page.locator('section', { has: page.getByRole('heading', { name, exact: true }) });
  await expect.poll(() => samples.getByRole('listitem').count(), PATIENTLY).toBeGreaterThan(1);
  expect(await studio.seriousViolations()).toEqual([]);
});

test('unsaved text survives a crash, and a revision can be compared and restored', async () => {
  const closed = studio.app.waitForEvent('close');
  studio.app.process().kill('SIGKILL');
  await closed;
  await openDesign();
  await page.getByText('Unsaved').waitFor();
  await page.getByRole('tab', { name: 'Partitions' }).click();
  await card('history: new').waitFor();

  await studio.menu('save');
  await page.getByText('Unsaved').waitFor({ state: 'detached' });
  await studio.button('History').click();
  await page.getByRole('option', { name: 'Revision 1', selected: true }).waitFor();
  await page.getByRole('dialog').locator('.line-insert').first().waitFor();
  expect(await studio.seriousViolations()).toEqual([]);
  await studio.button('Restore this revision').click();
  await card('history: new').waitFor({ state: 'detached' });
  await expect.poll(() => eventsOf('clipboard'), PATIENTLY).toContain('File/New');
});
