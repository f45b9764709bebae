// npm runs this to pack the project and to install it from git, but also when it installs the
// checkout's own packages. That needs nothing built, and comes before there is a JDK to build with.
import { execFileSync, spawnSync } from 'node:child_process';
import { lstatSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { env, execPath } = process;
const isGlobal = env.npm_config_global === 'true';
const isInstallingHere =
  ['ci', 'install'].includes(env.npm_command) &&
  realpathSync(env.npm_config_local_prefix) === realpathSync('.');
const isGitClone = env._PACOTE_NO_PREPARE_ !== undefined;

function runNode(words, settings) {
  const { status } = spawnSync(execPath, words, { env: { ...env, ...settings }, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 2);
}

/** For a global install from git, npm puts a link to its temporary clone in place, and then deletes the clone. */
function replaceLinkWithCopy() {
  const link = join(
    execFileSync(execPath, [env.npm_execpath, 'root'], { encoding: 'utf8' }).trim(),
    'rummage',
  );
  if (!lstatSync(link).isSymbolicLink() || realpathSync(link) !== realpathSync('.')) return;
  unlinkSync(link);
  runNode([env.npm_execpath, 'install', '.'], { npm_config_install_links: 'true' });
}

// The npm that set-up starts would inherit these settings, and install elsewhere or not at all.
if (isGlobal || !isInstallingHere) {
  runNode(['scripts/launch.js', 'prepare'], { npm_config_global: 'false', npm_config_dry_run: 'false' });
}
if (isGlobal && isGitClone && env.npm_config_install_links !== 'true') replaceLinkWithCopy();
