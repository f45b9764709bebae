import { spawnSync } from 'node:child_process';
import type { SpawnSyncOptions } from 'node:child_process';
import { UserError } from '../src-main/model/user-error.ts';

/** Set-up speaks on stderr, so that stdout carries only a command's result. */
export function say(message: string): void {
  process.stderr.write(`${message}\n`);
}

/** Runs a set-up command with its output on stderr. `remedy` is what the tester is told if it fails. */
export function runCommand(
  [name = '', ...words]: string[],
  remedy: string,
  options: SpawnSyncOptions = {},
): void {
  const { status, error } = spawnSync(name, words, { stdio: ['inherit', 2, 2], ...options });
  if (status !== 0) throw new UserError(`${name} ${error ? 'could not be started' : 'failed'}.`, remedy);
}
