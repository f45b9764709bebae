import {
  cpSync,
  linkSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { minify } from 'vite';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { electronRuntime } from '../../scripts/electron-runtime.ts';
import { CodeCoverage } from '../../src-main/coverage/code-coverage.ts';
import { ScriptAnalyzer } from '../../src-main/targets/electron/scripts/script-analyzer.ts';
import { packageRoot } from '../../src-main/installation.ts';
import { programFrom } from '../../src-main/model/program.ts';
import { buildOf } from '../../src-main/workers/identity/build-of.ts';
import { joinHandlers } from '../../src-main/mine/join.ts';
import { ModelBuilder } from '../../src-main/model/model-builder.ts';
import { fixtureFolder } from '../support/electron-fixture.ts';
import { workersFor } from '../support/java-fixture.ts';

const TEXT = 'Größe @ <日本語> 😀';

/** Each step is written `event` or `event=value`, with what the program should then have heard. */
const STEPS = [
  ['Go/Deeper/Deepest', 'Deepest'],
  [`Name/type=${TEXT}`, TEXT],
  ['Tick', 'true'],
  ['Fruit/select=Pear', 'Pear'],
  ['Rows/select=#45', 'Row 45'],
  ['Plain', 'plain'],
  ['Shaded', 'shaded'],
  ['Try', 'refused'],
  ['Options/context menu'],
  ['Context menu/Last', 'Last'],
  ['Confirm'],
  ['Dialog/Cancel', 'false'],
  ['Settings'],
  ['Drawn/Apply', 'applied'],
  ['Actions'],
  ['Drawn menu/Bold', 'bold'],
  ['Guest', 'guest'],
  ['Go/Ask'],
  ['Changes/Discard', 'Discard'],
  ['Go/Browse'],
  ['Open/press Ctrl+L'],
  ['Open/File name/choose file=sample.txt', 'sample.txt'],
  ['Go/Second window'],
  ['Second/Greet', 'second'],
  ['Second/close'],
  ['Go/Zoom'],
  ['Near/Inside', 'near'],
  ['Far/Inside', 'far'],
  ['Far down', 'far down'],
  // What is left open must be got out of the way.
  ['Settings'],
  ['Actions'],
  ['Told', 'told'],
];

const runtime = electronRuntime();
// Beside the runtime, so that its executable can be linked and need not be copied.
mkdirSync(join(packageRoot, '.cache', 'fixtures'), { recursive: true });
const folder = mkdtempSync(join(packageRoot, '.cache', 'fixtures', 'electron '));
afterAll(() => rmSync(folder, { recursive: true }));

const gallery = join(folder, 'resources', 'app');
cpSync(fixtureFolder('electron-gallery'), gallery, { recursive: true });
const source = readFileSync(join(gallery, 'page.js'), 'utf8');
const { code, map } = await minify('src/page.js', source, { sourcemap: true });
writeFileSync(join(gallery, 'page.js'), `${code}\n//# sourceMappingURL=page.js.map`);
writeFileSync(join(gallery, 'page.js.map'), JSON.stringify(map));
const lineOf = (text) => source.split('\n').findIndex((line) => line.includes(text)) + 1;

for (const name of readdirSync(runtime.folder)) {
  if (name !== 'resources' && name !== 'electron')
    symlinkSync(join(runtime.folder, name), join(folder, name));
}

function stepsOf(...steps) {
  return steps.map((step) => step.split('=')).map(([event, value]) => ({ event, value }));
}

function workersBehindScript(line, settings = {}) {
  const script = join(mkdtempSync(join(folder, 'script-')), 'start.sh');
  writeFileSync(script, `#!/bin/sh\n${line}\n`, { mode: 0o755 });
  return workersFor([script], { program: { toolkit: 'electron' }, ...settings });
}

describe('behind a start script that passes nothing on', () => {
  const workers = workersBehindScript(`'${runtime.executable}' '${gallery}'`, { coverage: true });
  const model = new ModelBuilder();
  const coverage = new CodeCoverage(new ScriptAnalyzer());
  afterAll(() => workers.close());

  test('every kind of widget gets its input, and the effect is seen as the step ends', async () => {
    const result = await workers.run({ steps: stepsOf(...STEPS.map(([step]) => step)), states: true });
    model.absorb(result);
    coverage.add(result.hits);
    expect(result.outcomes).toEqual(STEPS.map(() => 'done'));
    expect(result.findings).toEqual([]);
    const heard = result.performed.filter(({ inserted }) => !inserted).map(({ state }) => state.Heard.value);
    expect(heard).toEqual(STEPS.map(([, expected]) => expected ?? expect.any(String)));
  });

  test('a listener is shared only if it cannot tell who called it', () => {
    const { handlers } = joinHandlers(undefined, model.snapshot());
    expect(handlers.map(({ events }) => events)).toEqual([['Bold', 'Drawn menu/Bold']]);
    expect(model.get('Told').wiring).toBeUndefined();
  });

  test('coverage is of the source, in the main process and in pages', async () => {
    const files = Object.fromEntries((await coverage.files()).map((file) => [file.file, file]));
    const isCovered = (text) => files['src/page.js'].lines.find(({ line }) => line === lineOf(text)).covered;
    expect([isCovered("hear('bold')"), isCovered('throw new')]).toEqual([true, false]);
    const unrun = files['main.cjs'].methods.filter(({ covered }) => !covered).map(({ name }) => name);
    expect(unrun).toContainEqual(expect.stringMatching(/^freeze/));
    expect(unrun).not.toContainEqual(expect.stringMatching(/^browse/));
  });

  test.each([
    ['Throw', 'RangeError: thrown in a page', `(src/page.js:${lineOf('throw new')}:`],
    ['Reject', 'TypeError: nobody caught this', '(index.html:'],
    ['Invoke', 'RangeError: thrown in main', 'at failInMain (main.cjs:'],
    ['Fail/Reject', 'RangeError: thrown in main', 'at failInMain (main.cjs:'],
  ])('%s is an exception, with its place in the source', async (event, message, frame) => {
    const { findings } = await workers.run({ steps: stepsOf(event) });
    expect(findings).toMatchObject([{ kind: 'exception', message, stack: expect.stringContaining(frame) }]);
  });

  test.each([
    ['Freeze', `at spin (src/page.js:${lineOf('for (;;)')}:`],
    ['Fail/Freeze', ''],
  ])('%s is a hang', async (event, frame) => {
    const { findings, performed } = await workers.run({ steps: stepsOf(event), hangMs: 1500 });
    expect(findings).toMatchObject([{ kind: 'hang', stack: expect.stringContaining(frame) }]);
    expect(performed.at(-1).event).toBe(event);
  });
});

describe('packaged', () => {
  test('its main process is reached through its inspector', async () => {
    linkSync(runtime.executable, join(folder, 'gallery'));
    const workers = workersBehindScript(`'${folder}/gallery' "$@"`);
    onTestFinished(() => workers.close());
    const { findings } = await workers.run({ steps: stepsOf('Fail/Throw') });
    expect(findings).toMatchObject([{ origin: 'uncaught', message: 'RangeError: thrown in main' }]);

    const build = () => buildOf(programFrom(['start.sh'], folder), workers.loaded);
    const before = await build();
    writeFileSync(join(gallery, 'never-loaded.js'), 'run();');
    expect(await build()).not.toBe(before);
  });

  test('with its fuses off, its pages are still tested, and the tester is told what is not', async () => {
    const executable = readFileSync(runtime.executable);
    const fuses = executable.indexOf('dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX') + 34;
    writeFileSync(join(folder, 'fused'), executable.fill('0', fuses, fuses + 4), { mode: 0o755 });
    const workers = workersFor([join(folder, 'fused')], { program: { toolkit: 'electron' } });
    onTestFinished(() => workers.close());
    const { findings, suppressed } = await workers.run({ steps: stepsOf('Far/Inside', 'Throw') });
    expect(findings).toMatchObject([
      { stack: expect.stringContaining(`(src/page.js:${lineOf('throw new')}:`) },
    ]);
    expect(suppressed).toMatchObject([
      { suppression: { explanation: expect.stringContaining('EnableNodeCliInspectArguments') } },
    ]);
  });
});
