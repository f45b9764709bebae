import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { command } from '../../src-main/doctor/need.ts';
import { builtFile, packageRoot } from '../../src-main/installation.ts';
import { buildApp } from '../build-app.ts';
import { handOver } from '../hand-over.ts';
import { runCommand } from '../run-command.ts';
import { setUpWithStudio } from '../set-up.ts';

const FORGE = join(packageRoot, 'node_modules/@electron-forge/cli/dist/electron-forge.js');

/** Makes this platform's installers in `out/make/`. */
export async function run(words: string[]): Promise<void> {
  // It keeps the chunks of earlier builds for a while.
  rmSync(builtFile('studio'), { recursive: true, force: true });
  await setUpWithStudio([command('zip', 'zip')]);
  buildApp();
  // Under an older Node, npm has left out the makers' optional packages. Here it runs on the project's own.
  runCommand(
    ['npm', 'install', '--no-save', '--no-audit', '--no-fund', '--loglevel=error'],
    'Check the network.',
    {
      shell: process.platform === 'win32',
    },
  );
  process.exitCode = await handOver([process.execPath, FORGE, 'make', ...words]);
}
