import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { entryPoint } from '../../src-main/installation.ts';

/** Starts the real command line in `folder`, which also gets its store and reports. It leads a process group, as in a terminal. */
export function startRummage(folder: string, words: string[]) {
  const child = spawn(
    process.execPath,
    [entryPoint('cli/main'), '--store', join(folder, 'store.db'), ...words],
    {
      cwd: folder,
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe'],
    },
  );
  const ended = Promise.all([once(child, 'exit'), text(child.stdout), text(child.stderr)]).then(
    ([[status], stdout, stderr]) => ({
      status,
      stdout,
      stderr,
      json: words.includes('--json') && stdout ? JSON.parse(stdout) : undefined,
    }),
  );
  return { child, ended };
}

export function rummage(folder: string, ...words: string[]) {
  return startRummage(folder, words).ended;
}
