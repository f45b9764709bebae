import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { isLive } from '../../src-main/desktop/process-table.ts';
import { makeScratchRoot, removeFolder } from '../../src-main/desktop/scratch-root.ts';
import { packageRoot } from '../../src-main/installation.ts';
import { workersFor } from '../support/java-fixture.ts';
import { pythonFixture } from '../support/python-fixture.ts';

const PATIENTLY = { timeout: 30_000 };

const fixture = (name) => join(packageRoot, 'test/fixtures/desktop', name);

test("a stand-in for the tester's desktop on :0 gets no input, unless the tester asks for it", async () => {
  const ownNamespaces = [
    ...['--unshare-net', '--unshare-ipc', '--die-with-parent', '--dev-bind', '/', '/'],
    ...[
      '--tmpfs',
      '/tmp',
      '--ro-bind',
      packageRoot,
      packageRoot,
      '--setenv',
      'TMPDIR',
      '/tmp',
      '--unsetenv',
      'XAUTHORITY',
    ],
  ];
  const { stdout } = await promisify(execFile)('bwrap', [
    ...ownNamespaces,
    process.execPath,
    fixture('stand-in-desktop.ts'),
  ]);
  expect(JSON.parse(stdout)).toEqual({
    private: { inputs: [], said: 'unreachable\nunreachable\n' },
    // The second click lies outside the program's window.
    visible: {
      inputs: ['MotionNotify', 'ButtonPress', 'KeyPress', 'MotionNotify'],
      said: expect.stringContaining("outside the program's windows"),
    },
  });
});

test.each(['confined', 'unconfined'])('kill -9 of a worker leaves nothing behind: %s', async (mode) => {
  const worker = spawn(process.execPath, [fixture('idle-worker.ts'), mode], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const { processIds, socket, folders } = JSON.parse(await once(worker.stdout, 'data'));
  expect(processIds.filter(isLive).length).toBeGreaterThanOrEqual(5);
  worker.kill('SIGKILL');
  await once(worker, 'exit');

  await expect.poll(() => processIds.filter(isLive), PATIENTLY).toEqual([]);
  removeFolder(makeScratchRoot());
  await expect.poll(() => [socket, ...folders].filter((path) => existsSync(path)), PATIENTLY).toEqual([]);
});

test('all of ASCII arrives as typed, and so do more characters than there are spare keys', async () => {
  const range = (first, length) =>
    String.fromCodePoint(...Array.from({ length }, (_, index) => first + index));
  const text = `${range(0x20, 95)} Éé€ e\u0301 Жж שלום 😀 ${range(0x4e00, 130)}`;
  const workers = workersFor(pythonFixture('native-gallery/gtk3.py'), { program: { toolkit: 'atspi' } });
  const result = await workers
    .run({ steps: [{ event: 'Name/type', value: text }], states: true })
    .finally(() => workers.close());
  expect(result.performed[0].state.Name.value).toBe(text);
});
