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

async function measureLaunch(folder: string) {
  const studio = await launchStudio(folder);
  try {
    await studio.page.locator(SCREENS.Projects).waitFor();
    const times = {
      'Window usable': await studio.app.evaluate(() => Date.now() - process.getCreationTime()!),
    };
    await studio.page.getByRole('option', { name: 'Large' }).click();
    for (const visit of ['first', 'again']) {
      for (const [screen, content] of Object.entries(SCREENS)) {
        // The time that a tester takes to look at a screen.
        await studio.page.waitForTimeout(1000);
        Object.assign(times, { [`${screen}, ${visit}`]: await timeToOpen(studio, screen, content) });
      }
    }
    return times as Record<string, number>;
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
  makeLargeStore(join(folder, 'store.db'), { events: 2000, tests: QUICK ? 20_000 : 200_000 });
  const first = await measureLaunch(folder);
  const later = [];
  for (let launch = 0; launch < LAUNCHES; launch++) later.push(await measureLaunch(folder));
  console.log(
    `| 2,000 events, ${QUICK ? '20,000' : '200,000'} tests | First launch, ms | Later (median), ms |`,
  );
  console.log('| --- | ---: | ---: |');
  for (const [name, ms] of Object.entries(first)) {
    console.log(`| ${name} | ${ms.toFixed(0)} | ${median(later.map((times) => times[name]!)).toFixed(0)} |`);
  }
  console.log(
    '\n| Longest stall while the sample is mined, explored, planned and tested | ms |\n| --- | ---: |',
  );
  for (const [where, ms] of Object.entries(await measureRun(folder)))
    console.log(`| In the ${where} | ${ms.toFixed(0)} |`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
