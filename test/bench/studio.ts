// How soon the studio's window and screens open on a large store, and how long they stall during a run.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { makeLargeStore } from '../support/large-store.ts';
import { launchStudio, type Studio } from '../support/launch-studio.ts';

const QUICK = process.argv.includes('--quick');
const LAUNCHES = QUICK ? 1 : 3;
const RUN_TIME = QUICK ? '10s' : '30s';

/** What each screen shows only once it has its data. */
const SCREENS = {
  Model: '[role=treeitem]',
  Design: '.monaco-editor .view-line',
  Record: 'main .empty',
  Run: '[aria-label="Bugs found"] button',
  Bugs: '[aria-label=Steps] [role=option]',
  Projects: 'main h1',
};

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;

/** From the click until the frame with the content has been painted. */
function timeToOpen({ page }: Studio, screen: string, content: string) {
  return page.evaluate(
    async ([name, selector]) => {
      const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const button = [...document.querySelectorAll('nav button')].find((item) =>
        item.textContent.includes(name),
      );
      const began = performance.now();
      (button as HTMLElement).click();
      await Promise.resolve();
      do await frame();
      while (!document.querySelector(selector) && performance.now() - began < 60_000);
      return performance.now() - began;
    },
    [screen, content] as const,
  );
}

/** Each row has the time that passed and the processor time used, which a busy machine does not stretch. */
async function measureLaunch(folder: string) {
  const studio = await launchStudio(folder);
  const { app, page } = studio;
  try {
    await page.locator(SCREENS.Projects).waitFor();
    const usable = await app.evaluate(({ app }) => ({
      ms: Date.now() - process.getCreationTime()!,
      cpuMs: app.getAppMetrics().reduce((sum, { cpu }) => sum + cpu.cumulativeCPUUsage! * 1000, 0),
    }));
    const rows = new Map([['Window usable', usable]]);

    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
    const pageCpuMs = async () => {
      const { metrics } = await devtools.send('Performance.getMetrics');
      return metrics.find(({ name }) => name === 'TaskDuration')!.value * 1000;
    };
    await page.getByRole('option', { name: 'Large' }).click();
    for (const visit of ['first', 'again']) {
      for (const [screen, content] of Object.entries(SCREENS)) {
        // The time that a tester takes to look at a screen.
        await page.waitForTimeout(1000);
        const before = await pageCpuMs();
        const ms = await timeToOpen(studio, screen, content);
        rows.set(`${screen}, ${visit}`, { ms, cpuMs: (await pageCpuMs()) - before });
      }
    }
    return rows;
  } finally {
    await studio.close();
  }
}

/** The longest that a 10 ms timer is late. It is sent to both processes as text, so it uses nothing from here. */
function watchForStalls() {
  let last = performance.now();
  const watch = Object.assign(globalThis, { longestStall: 0 });
  setInterval(() => {
    watch.longestStall = Math.max(watch.longestStall, performance.now() - last - 10);
    last = performance.now();
  }, 10);
}

async function measureRun(folder: string) {
  const studio = await launchStudio(folder);
  const { page, app } = studio;
  try {
    await page.getByRole('option', { name: 'doodle' }).click();
    await studio.show('Run');
    await page.getByLabel('Time', { exact: true }).fill(RUN_TIME);
    await page.waitForTimeout(3000);
    await Promise.all([page.evaluate(watchForStalls), app.evaluate(watchForStalls)]);
    await studio.menu('find-bugs');
    await page.locator('[aria-label="Live view"]').waitFor();
    await page.locator('[aria-label="Live view"]').waitFor({ state: 'detached', timeout: 120_000 });
    const longest = () => Reflect.get(globalThis, 'longestStall') as number;
    return { page: await page.evaluate(longest), 'main process': await app.evaluate(longest) };
  } finally {
    await studio.close();
  }
}

const folder = mkdtempSync(join(tmpdir(), 'rummage-bench-'));
try {
  const tests = QUICK ? 20_000 : 200_000;
  makeLargeStore(join(folder, 'store.db'), { events: 2000, tests });
  const first = await measureLaunch(folder);
  const later = [];
  for (let launch = 0; launch < LAUNCHES; launch++) later.push(await measureLaunch(folder));
  const stalls = await measureRun(folder);

  const title = `2,000 events, ${tests.toLocaleString('en')} tests`;
  console.log(`| ${title} | First launch, ms | Later (median), ms | Its processor time, ms |`);
  console.log('| --- | ---: | ---: | ---: |');
  for (const [name, { ms }] of first) {
    const usual = (key: 'ms' | 'cpuMs') => median(later.map((rows) => rows.get(name)![key])).toFixed(0);
    console.log(`| ${name} | ${ms.toFixed(0)} | ${usual('ms')} | ${usual('cpuMs')} |`);
  }
  console.log(
    "\nProcessor time is Electron's, without the engine, for the window; the page's thread's for a screen.",
  );
  console.log(
    '\n| Longest stall while the sample is mined, explored, planned and tested | ms |\n| --- | ---: |',
  );
  for (const [where, ms] of Object.entries(stalls)) console.log(`| In the ${where} | ${ms.toFixed(0)} |`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
