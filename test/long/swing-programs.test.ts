import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DEFAULT_ORACLES } from '../../src-main/model/finding.ts';
import { programFrom } from '../../src-main/model/program.ts';
import { LiveSession } from '../../src-main/workers/local/live-session.ts';
import { exploreProgram } from '../support/explore-program.ts';
import { javaFixture, workersFor } from '../support/java-fixture.ts';
import { jdkDemo } from '../support/swing-programs.ts';

const gallery = javaFixture('gallery', 'Gallery');

function runOnce(command, steps, settings) {
  const workers = workersFor(command, settings);
  onTestFinished(() => workers.close());
  return workers.run({ steps });
}

test.each([
  ['Notepad', { menus: ['File', 'Edit', 'Debug'], items: 11, tools: 6 }],
  ['Stylepad', { menus: ['File', 'Edit', 'Color', 'Font', 'Debug'], items: 26, tools: 12 }],
])('the model of %s has every menu item and tool in its source', async (name, source) => {
  const { model } = await exploreProgram(jdkDemo(name).command, { seconds: 100 });
  const withRole = (role) => model.events.filter((event) => event.role === role && event.window === 'main');
  expect(withRole('menu').map(({ id }) => id)).toEqual(source.menus);
  expect(withRole('menu-item')).toHaveLength(source.items);
  expect(withRole('button')).toHaveLength(source.tools);
});

test('the probe attaches behind a start script, past a splash screen, and after set-up steps', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'rummage script '));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const script = join(folder, 'start.sh');
  writeFileSync(
    script,
    `#!/bin/sh\njava -version\ncd "${dirname(gallery)}"\njava -Dsplash=1000 -jar gallery.jar &\n`,
    { mode: 0o755 },
  );
  const result = await runOnce([script], [{ event: 'Go/Locked' }], { setUp: [{ event: 'Go/Unlock' }] });
  expect(result.performed.map(({ event }) => event)).toEqual(['Go', 'Go/Locked']);
});

test.each([
  [['java', '-jar', 'missing.jar'], /exited with status 1 before it showed a window/, /missing\.jar/],
  [['sh', '-c', 'echo waiting; sleep 60'], /showed no window within 2 s/, /waiting/],
])('%j is refused with its own output', async (command, message, output) => {
  const startTimeoutMs = command[0] === 'sh' ? 2000 : 30_000;
  await expect(runOnce(command, [], { program: { startTimeoutMs } })).rejects.toMatchObject({
    name: 'UserError',
    message: expect.stringMatching(message),
    output: expect.stringMatching(output),
  });
});

test("a tester's own input is recorded as steps", async () => {
  const steps = [];
  const program = programFrom(['java', '-jar', gallery], dirname(gallery));
  const settings = { program, setUp: [], oracles: DEFAULT_ORACLES, coverage: false };
  const workers = workersFor(program.command);
  const { sightings, windows } = await workers.run({ steps: [] }).finally(() => workers.close());
  const framed = Promise.withResolvers();
  const session = await LiveSession.open(settings, {
    onStep: (step) => steps.push(step),
    onFrame: (_frame, used) => used?.width === windows[0].width && framed.resolve(used),
  });
  await session.perform({ event: 'Go/Unlock' });
  const origin = await framed.promise;
  const point = (id, share = 0.5) => {
    const { x, y, width, height } = sightings.find((sighting) => sighting.id === id).bounds;
    return {
      x: origin.x + x + Math.round(width * share),
      y: origin.y + y + Math.round(height * share),
      button: 'left',
    };
  };
  for (const input of [
    { kind: 'down', ...point('Form/Name/type') },
    { kind: 'up', ...point('Form/Name/type') },
    { kind: 'text', text: 'Adx' },
    { kind: 'key', stroke: 'backspace' },
    { kind: 'text', text: 'a' },
    { kind: 'down', ...point('Form/Canvas/drag', 0.2) },
    { kind: 'up', ...point('Form/Canvas/drag', 0.4) },
    { kind: 'down', ...point('Form/Bold') },
    { kind: 'up', ...point('Form/Bold') },
    { kind: 'key', stroke: 'control+shift+d' },
  ]) {
    await session.input(input);
  }
  await session.close();
  expect(steps.map(({ event, value }) => [event, value])).toEqual([
    ['Form/Name/type', 'Ada'],
    ['Form/Canvas/drag', '20,20 40,40'],
    ['Form/Bold', undefined],
    ['press Ctrl+Shift+D', undefined],
  ]);
});
