import { spawnSync } from 'node:child_process';
import { createInterface } from 'node:readline/promises';
import { findExecutable } from '../src-main/desktop/executable.ts';
import type { Need } from '../src-main/doctor/need.ts';
import { runCommand, say } from './run-command.ts';

const INSTALL = ['apt-get', 'install', '--yes', '--no-install-recommends', '-o', 'DPkg::Lock::Timeout=120'];

/**
 * Installs what is missing: at once as root, else through sudo if the tester agrees. When it cannot,
 * it says what to install and goes on, since the job at hand may not need all of it.
 */
export async function installSystemPackages(needs: Need[]): Promise<void> {
  const missing = process.platform === 'linux' ? needs.filter((need) => !need.isMet()) : [];
  if (missing.length === 0) return;
  if (findExecutable('apt-get') === undefined) {
    say(`Install your system's equivalents of these Debian packages: ${namesOf(missing, false).join(' ')}`);
    return;
  }

  const isRoot = process.getuid?.() === 0;
  if (isRoot) {
    say('Installing system packages…');
  } else {
    say(
      `Rummage needs some system packages:\n  sudo apt-get update && sudo apt-get install ${namesOf(missing).join(' ')}`,
    );
    if (!(await agrees('Run that now?'))) return;
  }
  const asRoot = [...(isRoot ? [] : ['sudo']), 'env', 'DEBIAN_FRONTEND=noninteractive'];
  // One source that cannot be reached fails the update, though the others may have all that is needed.
  spawnSync('env', [...asRoot, 'apt-get', 'update', '-qq'], { stdio: ['inherit', 2, 2] });
  runCommand(
    [...asRoot, ...INSTALL, '-qq', ...namesOf(missing)],
    'Mend what apt reports above, then try again.',
  );
}

function namesOf(needs: Need[], askApt = true): string[] {
  const isKnown = (name: string) =>
    spawnSync('apt-cache', ['show', name], { encoding: 'utf8' }).stdout !== '';
  return needs.flatMap(({ packages }) => {
    const known = askApt && packages.length > 1 ? packages.find(isKnown) : undefined;
    return known ?? packages.slice(-1);
  });
}

async function agrees(question: string): Promise<boolean> {
  if (!process.stdin.isTTY) return false;
  using terminal = createInterface({ input: process.stdin, output: process.stderr });
  return /^y/i.test(await terminal.question(`${question} [y/N] `));
}
