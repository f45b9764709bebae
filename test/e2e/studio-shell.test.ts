import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { Store } from '../../db/store.ts';
import { childrenOf, readProcessFile } from '../../src-main/desktop/process-table.ts';
import { differenceFinding } from '../../src-main/bugs/state-difference.ts';
import { builtFile } from '../../src-main/installation.ts';
import { launchStudio, PATIENTLY, type Studio } from '../support/launch-studio.ts';
import { failureOf, trackerOf } from '../support/stored-run.ts';
import { tempFolder } from '../support/temp-folder.ts';

const MARKUP = '<img src=x onerror="document.title=1"><b>bold</b>';
const folder = mkdtempSync(join(tmpdir(), 'rummage-studio-'));
let studio: Studio;

beforeAll(async () => {
  studio = await launchStudio(folder);
});
afterAll(async () => {
  await studio.close();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

const heading = (name: string) => studio.page.getByRole('heading', { level: 1, name, exact: true });
const projectCount = () => studio.page.getByRole('listbox', { name: 'Projects' }).getByRole('option').count();

const expectProjects = (count: number) => expect.poll(projectCount, PATIENTLY).toBe(count);

async function projectAction(name: string) {
  await studio.button('Project actions').click();
  await studio.page.getByRole('menuitem', { name }).click();
}

test('opens with the sample, ready to run', async () => {
  await studio.button('Find bugs in this program').waitFor();
  expect(await studio.violationsInBothThemes()).toEqual([]);
});

test('says why a program does not start, with its output as text', async () => {
  const { page } = studio;
  const script = join(folder, 'broken.sh');
  writeFileSync(script, `#!/bin/sh\necho '${MARKUP}'\nexit 3\n`, { mode: 0o755 });
  await studio.answerFileDialogs(script);
  await studio.menu('new-project');
  await studio.button('Choose a program').click();

  expect(await page.getByRole('group', { name: 'Output' }).textContent()).toContain(MARKUP);
  expect(await page.getByRole('dialog').locator('b, img').count()).toBe(0);
  expect(await studio.violationsInBothThemes()).toEqual([]);
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
});

test('makes a project from a jar, after showing its window', async () => {
  const jar = join(folder, 'my paint é.jar');
  copyFileSync(builtFile('doodle.jar'), jar);
  await studio.answerFileDialogs(jar);
  await studio.button('New project').click();
  await studio.button('Choose a program').click();
  await studio.page.getByAltText('The window Doodle').waitFor();
  await studio.button('Create project').click();
  await heading('my paint é').waitFor();
  await expectProjects(2);
});

test('renames, duplicates, exports, deletes and imports a project', async () => {
  const { page } = studio;
  await projectAction('Rename');
  expect(await studio.refusalOf('doodle')).toContain('Another project is already called "doodle"');
  await studio.enterName(MARKUP);
  await heading(MARKUP).waitFor();

  await projectAction('Duplicate');
  await heading(`${MARKUP} copy`).waitFor();
  await studio.answerFileDialogs(join(folder, 'exported.yaml'));
  await projectAction('Export');
  await page.getByText(/^Saved /).waitFor();
  expect(readFileSync(join(folder, 'exported.yaml'), 'utf8')).toContain('my paint é.jar');

  await projectAction('Delete');
  await studio.button('Cancel').click();
  await expectProjects(3);
  await projectAction('Delete');
  await studio.button('Delete').click();
  await expectProjects(2);

  await studio.menu('import-project');
  await heading('exported').waitFor();
  expect(studio.errors).toEqual([]);
});

test('refuses a file that is no design, and says what to do', async () => {
  await studio.answerFileDialogs(join(folder, 'broken.sh'));
  await studio.menu('import-project');
  const messages = studio.page.getByRole('region', { name: 'Warnings' });
  expect(await messages.getByRole('alert').textContent()).toContain('names no program to test');
  await expectProjects(3);
  const [warning, screen] = await Promise.all([
    messages.boundingBox(),
    studio.page.getByRole('main').boundingBox(),
  ]);
  expect(warning!.y).toBeGreaterThanOrEqual(screen!.y + screen!.height);
  await studio.button('Dismiss').click();
});

test('tries a program with the folder, environment and fixtures of its design', async () => {
  const { page } = studio;
  mkdirSync(join(folder, 'bin'));
  writeFileSync(join(folder, 'bin', 'tell.sh'), '#!/bin/sh\necho "$LANGUAGE and $(cat seed.txt)"\nexit 3\n', {
    mode: 0o755,
  });
  writeFileSync(
    join(folder, 'told.yaml'),
    'target: { command: [./tell.sh], folder: bin, environment: { LANGUAGE: de }, fixtures: { seed.txt: { text: sown } } }',
  );
  await studio.answerFileDialogs(join(folder, 'told.yaml'));
  await studio.menu('import-project');
  await heading('told').waitFor();
  await studio.button('Trial launch').click();
  expect(await page.getByRole('group', { name: 'Output' }).textContent()).toContain('de and sown');

  await studio.button('Change…').click();
  await page
    .getByLabel('Program', { exact: true })
    .and(page.locator('input'))
    .fill(join(folder, 'my paint é.jar'));
  await studio.button('Save').click();
  await page.getByText(/^java -jar .*my paint é\.jar'$/).waitFor();
  await page.getByText('Not started yet').waitFor();
});

test('starts no run while a setting has a mistake, from any screen', async () => {
  const { page } = studio;
  await studio.show('Run');
  await page.getByLabel('Time', { exact: true }).fill('1:30');
  await studio.show('Projects');
  await studio.button('Find bugs').click();
  await page.getByRole('alert').getByText('Time cannot be "1:30".').waitFor();
  expect(await studio.button('Stop').count()).toBe(0);
  await studio.show('Projects');
});

test('is worked by keyboard', async () => {
  const { page } = studio;
  const [projects, command] = [
    page.getByRole('listbox', { name: 'Projects' }),
    page.getByPlaceholder('Type a command'),
  ];
  // The list may still be filling.
  await expect
    .poll(() => projects.press('Home').then(() => heading('doodle').isVisible()), PATIENTLY)
    .toBe(true);
  await studio.menu('palette');
  await studio.focusReaches(command);
  await command.fill('go to bugs');
  await page.getByRole('option', { name: 'Go to Bugs', selected: true }).waitFor();
  expect(await studio.seriousViolations()).toEqual([]);
  await command.press('Enter');
  await page.getByText('No bugs yet').waitFor();
});

test('shows a stored difference as text, and accepts it', async () => {
  const { page } = studio;
  const store = new Store(join(folder, 'store.db'));
  const { id } = store.projects.all().find(({ name }) => name === 'exported')!;
  const finding = differenceFinding({ widget: MARKUP, property: 'value', expected: '7', actual: MARKUP });
  trackerOf(store, id).record(failureOf(finding, 'ab'));
  store.close();

  await studio.button('Project: doodle').click();
  await page.getByRole('menuitem', { name: 'exported' }).click();
  await page.getByRole('tab', { name: 'Difference' }).click();
  expect(await page.getByRole('region', { name: 'This build' }).textContent()).toContain(MARKUP);
  expect(await page.getByRole('main').locator('b, img').count()).toBe(0);
  expect(await studio.seriousViolations()).toEqual([]);
  await studio.button('Accept this difference').click();
  await page.getByRole('option').getByText('Ignored').waitFor();
});

test('lists a bug as known, with a reason', async () => {
  const { page } = studio;
  await studio.button('More bug actions').click();
  await page.getByRole('menuitem', { name: 'List as a known bug' }).click();
  await page.getByLabel('Reason').fill('Filed as PAINT-7');
  await studio.button('Add to the file').click();
  await page.getByText('Known because: Filed as PAINT-7').waitFor();
  expect(readFileSync(join(folder, 'exported.known-bugs.yaml'), 'utf8')).toContain('Filed as PAINT-7');
});

test('shows expected against actual for a property, and exports it as a test', async () => {
  const { page } = studio;
  const store = new Store(join(folder, 'store.db'));
  const { id } = store.projects.all().find(({ name }) => name === 'exported')!;
  const violation = { subject: 'Editor', expected: 'one', actual: MARKUP };
  const finding = { kind: 'property', origin: 'property', message: 'Undo lost the text', stack: '' };
  trackerOf(store, id, 1).record(failureOf({ ...finding, property: 'undo', violation }, 'ab'));
  store.close();
  await studio.show('Run');
  await page.getByRole('button', { name: 'Undo lost the text' }).click();
  await page.getByRole('tab', { name: 'Expected and actual' }).click();
  expect(await page.getByRole('group', { name: 'Expected value' }).innerText()).toBe('one');
  expect(await page.getByRole('group', { name: 'Actual value' }).innerText()).toBe(MARKUP);

  await studio.answerFileDialogs(join(folder, 'undo.test.ts'));
  await studio.button('More bug actions').click();
  await page.getByRole('menuitem', { name: 'Export a TypeScript test' }).click();
  await page.getByText(/^Saved .*undo\.test\.ts/).waitFor();
  expect(readFileSync(join(folder, 'undo.test.ts'), 'utf8')).toContain("from 'rummage/test'");
  await studio.button('More bug actions').click();
  await page.getByRole('menuitem', { name: 'Ignore this bug' }).click();
});

test('keeps the page sandboxed, offline and in place', async () => {
  const { page, app } = studio;
  let requests = 0;
  const server = createServer((_request, response) => response.end(String(++requests))).listen(
    0,
    '127.0.0.1',
  );
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

  const inPage = await page.evaluate(async (url) => {
    const script = Object.assign(document.createElement('script'), { text: 'window.ran = true' });
    document.body.append(script);
    return {
      node: ['require', 'process'].filter((name) => name in window),
      inlineScriptRan: 'ran' in window,
      fetched: await fetch(url, { mode: 'no-cors' }).then(Boolean, () => false),
      opened: window.open(url),
      notifications: await Notification.requestPermission(),
    };
  }, address);
  const fetchedBySession = await app.evaluate(
    ({ session }, url) => session.defaultSession.fetch(url).then(Boolean, () => false),
    address,
  );

  expect(inPage).toEqual({
    node: [],
    inlineScriptRan: false,
    fetched: false,
    opened: null,
    notifications: 'denied',
  });
  expect(fetchedBySession).toBe(false);
  expect(requests).toBe(0);
});

test('starts its backend again if that dies', async () => {
  const [backend] = childrenOf(studio.app.process().pid!).filter((id) =>
    readProcessFile(id, 'cmdline').includes('backend/serve'),
  );
  process.kill(backend!, 'SIGKILL');
  await expect.poll(() => readProcessFile(backend!, 'stat'), PATIENTLY).toBe('');
  await studio.show('Run');
  await heading('Run 1').waitFor();
});

test('shows a run without a verdict in red, wherever it is shown', async () => {
  for (const screen of ['Run', 'Projects'] as const) {
    await studio.show(screen);
    const badges = studio.page.getByRole('main').locator('.badge', { hasText: 'No verdict' });
    await expect.poll(() => badges.count(), PATIENTLY).toBe(2);
    for (const badge of await badges.all()) expect(await badge.getAttribute('style')).toContain('--danger');
  }
});

test('shows coverage by function where no lines were measured', async () => {
  const store = new Store(join(folder, 'store.db'));
  const none = { covered: 0, total: 0 };
  const methods = ['on_paste', 'on_print'].map((name, index) => ({ name, line: 0, covered: index === 0 }));
  const totals = { lines: none, branches: none, methods: { covered: 1, total: 2 } };
  store.coverage.put(1, [{ file: 'libpaint.so', totals, lines: [], methods }]);
  store.close();
  await studio.show('Run');
  await studio.page.getByRole('tab', { name: 'Code coverage' }).click();
  const functions = studio.page.getByRole('group', { name: 'Functions' });
  await expect.poll(() => functions.innerText(), PATIENTLY).toMatch(/on_print\s+Never ran\s+on_paste\s+Ran/);
});

test('remembers its size, theme, screen and dividers', async () => {
  const divider = () => studio.page.getByRole('separator', { name: 'Resize panes' });
  const size = () => studio.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.getSize());
  await studio.show('Record');
  await divider().press('ArrowLeft');
  await studio.page.waitForFunction(() => localStorage.getItem('paneforge:record')?.includes('60'));
  await studio.menu('theme-dark');
  await studio.button('Theme: dark').waitFor();
  await studio.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.setSize(1100, 700));
  await expect.poll(size, PATIENTLY).toEqual([1100, 700]);
  await studio.close();

  studio = await launchStudio(folder);
  await studio.button('Start recording').waitFor();
  await studio.button('Theme: dark').waitFor();
  await expect.poll(size, PATIENTLY).toEqual([1100, 700]);
  await expect.poll(() => divider().getAttribute('aria-valuenow'), PATIENTLY).toBe('60');
});

test('explains a store that cannot be opened, and leaves it as it is', async () => {
  const damaged = tempFolder();
  const content = 'This is not a database. '.repeat(100);
  writeFileSync(join(damaged, 'store.db'), content);
  const second = await launchStudio(damaged);
  onTestFinished(() => second.close());

  expect(await second.page.getByRole('main').getByRole('alert').textContent()).toContain('store.db');
  expect(readFileSync(join(damaged, 'store.db'), 'utf8')).toBe(content);
});
