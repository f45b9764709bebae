#!/usr/bin/env node
// The command that npm installs. It starts on the system's Node, and hands over to the one among
// the package's dependencies when that is too old.
import { fork } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function handOver() {
  const folder = dirname(createRequire(import.meta.url).resolve('node/package.json'));
  const execPath = join(folder, 'bin', process.platform === 'win32' ? 'node.exe' : 'node');
  if (!existsSync(execPath)) {
    console.error('Error: Rummage needs Node 24, and npm was not allowed to fetch it.');
    console.error(`Install Node 24, or run: cd "${folder}" && npm run preinstall`);
    process.exit(2);
  }
  const child = fork(fileURLToPath(import.meta.url), process.argv.slice(2), { execPath, execArgv: [] });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal));
  child.on('exit', (code) => process.exit(code ?? 2));
}

if (parseInt(process.versions.node) < 24) {
  handOver();
} else {
  // If the process that handed over is killed, this one must not live on.
  process.on('disconnect', () => process.exit(2));
  await import('../../dist/app/src-main/cli/main.js');
}
