import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { javaFixture, workersFor } from '../support/java-fixture.ts';
import { tempFolder } from '../support/temp-folder.ts';

async function runOnce(command: string[], test = {}) {
  const workers = workersFor(command);
  try {
    return await workers.run({ steps: [], ...test });
  } finally {
    await workers.close();
  }
}

test('a Java without java.management still has its freezes found', async () => {
  const test = { steps: [{ event: 'Freeze' }], hangMs: 500 };
  const jar = javaFixture('frozen-swing', 'Frozen');
  const { findings } = await runOnce(['java', '--limit-modules', 'java.desktop', '-jar', jar], test);
  expect(findings).toMatchObject([{ kind: 'hang', stack: expect.stringContaining('Frozen.') }]);
});

test('a Java without java.instrument is named as the cause', async () => {
  const runtime = join(tempFolder(), 'runtime');
  execFileSync('jlink', ['--add-modules', 'java.base', '--output', runtime]);
  await expect(runOnce([join(runtime, 'bin/java'), '-version'])).rejects.toThrow(
    'lacks the module java.instrument',
  );
});

test('an AppImage that fails is to be extracted', async () => {
  const image = join(tempFolder(), 'Editor');
  const failing = readFileSync('/bin/false');
  failing.write('AI\x02', 8, 'latin1');
  writeFileSync(image, failing, { mode: 0o755 });
  await expect(runOnce([image])).rejects.toMatchObject({
    remedy: expect.stringContaining('--appimage-extract'),
  });
});

test.each(['Snap', 'Flatpak'])('a %s that fails is said to be unsupported', async (packager) => {
  const folder = tempFolder();
  const [launcher, link] = [join(folder, packager.toLowerCase()), join(folder, 'editor')];
  writeFileSync(launcher, '#!/bin/sh\nexit 1\n', { mode: 0o755 });
  symlinkSync(launcher, link);
  await expect(runOnce([link])).rejects.toThrow(`A ${packager} cannot be tested`);
});
