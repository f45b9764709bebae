import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import {
  allowingUserNamespaces,
  areUserNamespacesRestricted,
} from '../../src-main/desktop/user-namespaces.ts';
import { entryPoint, packageRoot } from '../../src-main/installation.ts';
import { UserError } from '../../src-main/model/user-error.ts';
import { handOver } from '../hand-over.ts';
import { say } from '../run-command.ts';
import { setUp, setUpWithStudio } from '../set-up.ts';

const FAILURES_FOUND = 1;

export async function run(words: string[]): Promise<void> {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  const hasDisplay = process.platform !== 'linux' || Boolean(DISPLAY) || Boolean(WAYLAND_DISPLAY);
  process.exitCode = await (hasDisplay ? openStudio(words) : testSample(words));
}

/** Electron would abort with advice that does not help. Run as Node, it has the same rights as with a window. */
function checkChromiumSandbox(electron: string): void {
  if (!areUserNamespacesRestricted()) return;
  const attempt = `require('node:child_process').execFileSync('unshare', ['--map-root-user', 'true'])`;
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  if (spawnSync(electron, ['--eval', attempt], { env }).status === 0) return;
  throw new UserError(
    'The studio cannot start its sandbox.',
    allowingUserNamespaces('rummage-checkout', realpathSync(electron)),
  );
}

async function openStudio(words: string[]): Promise<number> {
  const electron = await setUpWithStudio();
  checkChromiumSandbox(electron);
  // Chromium refuses to start its own sandbox as root.
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  // Terminals inside Electron editors set this, and it would turn Electron into plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE;
  return handOver([electron, ...asRoot, packageRoot, ...words]);
}

async function testSample(words: string[]): Promise<number> {
  await setUp();
  say(
    'There is no display for the studio, so Rummage tests its sample for a minute. The faults in it are planted.',
  );
  const design = join(packageRoot, 'samples/doodle/rummage.yaml');
  const status = await handOver([
    process.execPath,
    entryPoint('cli/main'),
    'test',
    design,
    '--budget',
    '50s',
    ...words,
  ]);
  return status === FAILURES_FOUND ? 0 : status;
}
