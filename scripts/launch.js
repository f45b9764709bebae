// Starts a task from tasks/. This one file is plain JavaScript, because on a new machine it runs on
// the system's Node, before the npm packages that bring Node 24 are installed.
import { spawn, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const [task = '', ...words] = process.argv.slice(2);

function packagesIn(lockFile) {
  const path = join(root, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

function hasLockedPackages() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}

function installPackages() {
  console.error('Installing npm packages…');
  const { status } = spawnSync(
    'npm',
    ['install', '--no-save', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'],
    {
      cwd: root,
      stdio: ['ignore', 2, 2],
      shell: process.platform === 'win32',
    },
  );
  if (status !== 0) process.exit(2);
}

function relaunchOnOwnNode() {
  const node = join(root, 'node_modules/node/bin/node');
  const child = spawn(node, process.argv.slice(1), { stdio: 'inherit' });
  // The terminal sends Ctrl-C to the child too, which then decides when to end.
  process.on('SIGINT', () => undefined);
  process.on('SIGTERM', () => child.kill());
  child.on('exit', (code) => process.exit(code ?? 2));
}

if (!hasLockedPackages()) installPackages();
if (parseInt(process.versions.node) < 24) {
  relaunchOnOwnNode();
} else {
  const { runTask } = await import('./run-task.ts');
  await runTask(task, words);
}
