import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { AxeResults } from 'axe-core';
import { _electron, type ElectronApplication, type Locator, type Page } from 'playwright-core';
import { buildStudio } from '../../scripts/build-studio.ts';
import { electronRuntime } from '../../scripts/electron-runtime.ts';
import type { Desktop } from '../../src-main/desktop/desktop.ts';
import { PrivateDisplay } from '../../src-main/desktop/private-display.ts';
import { packageRoot } from '../../src-main/installation.ts';
import type { Command } from '../../src-main/studio/commands.ts';

const PATIENCE_MS = 60_000;
/** For `expect.poll`, which otherwise gives up after a second. */
export const PATIENTLY = { timeout: PATIENCE_MS };

/** Real Electron on a private display, with its store and settings in a folder of its own. */
export class Studio {
  readonly app: ElectronApplication;
  readonly page: Page;
  /** Uncaught errors in the page, and what it logged as errors, such as breaches of the content policy. */
  readonly errors: string[] = [];
  readonly #ownFolder: string | undefined;

  constructor(app: ElectronApplication, page: Page, ownFolder: string | undefined) {
    this.app = app;
    this.page = page;
    this.#ownFolder = ownFolder;
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
    page.on('console', (message) => {
      if (message.type() === 'error') this.errors.push(message.text());
    });
  }

  async show(screen: 'Projects' | 'Model' | 'Design' | 'Record' | 'Run' | 'Bugs' | 'Checks'): Promise<void> {
    await this.page.getByRole('navigation').getByRole('button', { name: screen }).click();
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** So that what a job finds depends on neither the machine's cores nor its speed. Leaves Run showing. */
  async useOneUnhurriedWorker(): Promise<void> {
    await this.show('Run');
    await this.page.getByLabel('Time', { exact: true }).fill('1h');
    await this.page.getByLabel('Workers').fill('1');
  }

  /** Menus and dialogs take the focus a moment after they appear. */
  async focusReaches(locator: Locator): Promise<void> {
    await locator.and(this.page.locator(':focus')).waitFor();
  }

  /** Answers a dialog that asks for a name. */
  async enterName(name: string): Promise<void> {
    const input = this.page.getByRole('dialog').getByRole('textbox', { name: 'Name' });
    await this.focusReaches(input);
    await input.fill(name);
    await input.press('Enter');
  }

  /** Tries a name that the open dialog must refuse, and gives the reason. */
  async refusalOf(name: string): Promise<string> {
    await this.enterName(name);
    return this.page.getByRole('dialog').getByRole('alert').innerText();
  }

  async resize(width: number, height: number): Promise<void> {
    await this.app.evaluate(({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0]!.setSize(...size), [
      width,
      height,
    ] as const);
    await this.page.waitForFunction((wanted) => Math.abs(innerWidth - wanted) < 20, width);
  }

  /** Waits until nothing is being loaded or worked out, and the outcome has been drawn. */
  async settle(): Promise<void> {
    await this.page.waitForFunction(() => !document.querySelector('[aria-busy=true]'));
    // Lists measure their rows in one frame and show them in the next.
    await this.page.evaluate(async () => {
      for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
    });
  }

  /** Chooses an item of the native menus, which Playwright's keyboard cannot reach. */
  async menu(command: Command): Promise<void> {
    await this.app.evaluate(({ Menu }, id) => {
      (Menu.getApplicationMenu()?.getMenuItemById(id)?.click as () => void)();
    }, command);
  }

  /** Has the system's file dialogs, which Playwright cannot reach either, answer with a path. */
  async answerFileDialogs(path: string): Promise<void> {
    await this.app.evaluate(({ dialog }, chosen) => {
      dialog.showOpenDialog = () => Promise.resolve({ canceled: false, filePaths: [chosen] });
      dialog.showSaveDialog = () => Promise.resolve({ canceled: false, filePath: chosen });
    }, path);
  }

  /** What axe rates serious or critical on the screen, once that has settled. */
  async seriousViolations(): Promise<string[]> {
    const axe = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
    if (await this.page.evaluate('!window.axe')) await this.page.evaluate(axe);
    await this.settle();
    const { violations } = await this.page.evaluate<AxeResults>(
      "axe.run({ resultTypes: ['violations'], preload: false })",
    );
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary = '' }) => `${id}: ${html} ${failureSummary}`),
      );
  }

  /** The same in both themes, each of which has its own contrasts. */
  async violationsInBothThemes(): Promise<string[]> {
    const found = [];
    for (const theme of ['dark', 'light'] as const) {
      await this.menu(`theme-${theme}`);
      await this.page.waitForFunction((name) => matchMedia(`(prefers-color-scheme: ${name})`).matches, theme);
      found.push(...(await this.seriousViolations()));
    }
    return found;
  }

  async close(): Promise<void> {
    await this.app.close();
    if (this.#ownFolder) rmSync(this.#ownFolder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Given a folder, uses the `store.db` and the settings in it, and leaves it in place. */
export async function launchStudio(keptFolder?: string, desktop?: Desktop): Promise<Studio> {
  await buildStudio();
  const folder = keptFolder ?? mkdtempSync(join(tmpdir(), 'rummage-studio-'));
  const screen = desktop ?? (await PrivateDisplay.open());
  const app = await _electron.launch({
    executablePath: electronRuntime().executable,
    args: [
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      '--ozone-platform=x11',
      '--disable-gpu',
      `--user-data-dir=${join(folder, 'settings')}`,
      packageRoot,
      `--store=${join(folder, 'store.db')}`,
    ],
    env: { ...process.env, ...screen.environment, DBUS_SESSION_BUS_ADDRESS: 'disabled:' },
    // Otherwise Playwright forces the light theme.
    colorScheme: null,
    timeout: PATIENCE_MS,
  });
  app.once('close', () => void screen.close());
  const studio = new Studio(app, await app.firstWindow(), keptFolder ? undefined : folder);
  await studio.page.getByRole('navigation').waitFor();
  return studio;
}
