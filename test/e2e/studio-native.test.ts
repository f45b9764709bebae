// Real key presses on the studio's display, for the parts that a page's automation cannot reach.
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import type { Desktop } from '../../src-main/desktop/desktop.ts';
import { openPrivateDesktop } from '../../src-main/desktop/private-desktop.ts';
import { launchStudio, PATIENTLY, type Studio } from '../support/launch-studio.ts';

const NAME = 'déjà vu in Łódź, Größe';
const folder = mkdtempSync(join(tmpdir(), 'rummage-native-'));
let desktop: Desktop;
let studio: Studio;

beforeAll(async () => {
  desktop = await openPrivateDesktop();
  studio = await launchStudio(folder, desktop);
  await studio.button('Find bugs in this program').waitFor();
});
afterAll(async () => {
  await studio.close();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

const heading = (name: string) => studio.page.getByRole('heading', { level: 1, name, exact: true });
const isFocused = () =>
  studio.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.isFocused());
const untilFocused = (focused: boolean) => expect.poll(isFocused, PATIENTLY).toBe(focused);

/** A native dialog or menu does not say when it takes keys, so they are pressed round and round. */
async function pressUntil(isDone: () => Promise<boolean>, strokes: string[]) {
  let pressed = 0;
  async function pressNext() {
    if (await isDone()) return true;
    desktop.key(strokes[pressed++ % strokes.length]!);
    return false;
  }
  await expect.poll(pressNext, { ...PATIENTLY, interval: 400 }).toBe(true);
}

/** Opens one of GTK's file dialogs with a shortcut of the native menus, and pastes a path into it. */
async function chooseFile(shortcut: string, path: string, button: string) {
  await studio.app.evaluate(({ clipboard }, text) => clipboard.writeText(text), path);
  await untilFocused(true);
  desktop.key(shortcut);
  await untilFocused(false);
  await pressUntil(isFocused, ['control+l', 'control+a', 'control+v', button]);
}

test('takes accented text, and copies and pastes it', async () => {
  const { page, app } = studio;
  await untilFocused(true);
  desktop.key('control+n');
  const [program, name] = [page.getByPlaceholder('java -jar'), page.getByLabel('Name (optional)')];
  await studio.focusReaches(program);
  await desktop.type(NAME);
  await expect.poll(() => program.inputValue(), PATIENTLY).toBe(NAME);

  for (const stroke of ['control+a', 'control+c']) desktop.key(stroke);
  await expect.poll(() => app.evaluate(({ clipboard }) => clipboard.readText()), PATIENTLY).toBe(NAME);
  await name.focus();
  desktop.key('control+v');
  await expect.poll(() => name.inputValue(), PATIENTLY).toBe(NAME);
  desktop.key('enter');
  await heading(NAME).waitFor();
});

test('exports and imports through the system’s file dialogs', async () => {
  const file = join(folder, 'my design.yaml');
  await chooseFile('control+shift+s', file, 'alt+s');
  await expect.poll(() => existsSync(file), PATIENTLY).toBe(true);
  await chooseFile('control+o', file, 'alt+o');
  await heading('my design').waitFor();
});

test('types accents into the editor, and saves from the menu bar', async () => {
  const { page } = studio;
  await untilFocused(true);
  desktop.key('control+3');
  await page.getByRole('textbox', { name: 'Design document' }).press('Control+End');
  await desktop.type(`# ${NAME}`);
  await page.locator('.view-line', { hasText: /#\sdéjà\svu\sin\sŁódź,\sGröße/ }).waitFor();
  await page.getByText('Unsaved').waitFor();

  await pressUntil(() => page.getByText('Unsaved').isHidden(), ['alt+f', 's', 'escape']);
  expect(studio.errors).toEqual([]);
});
