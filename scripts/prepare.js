// npm runs this to pack the project and to install it from git, but also when it installs the
// checkout's own packages. That needs nothing built, and comes before there is a JDK to build with.
import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';

const { env } = process;
const isGlobal = env.npm_config_global === 'true';
const isInstallingHere =
  ['ci', 'install'].includes(env.npm_command) &&
  realpathSync(env.npm_config_local_prefix) === realpathSync('.');
const isGitClone = env._PACOTE_NO_PREPARE_ !== undefined;

function runNode(words, settings) {
  const { status } = spawnSync(process.execPath, words, { env: { ...env, ...settings }, stdio: 'inherit' });
  process.exitCode = status ?? 2;
}

if (isGlobal && isGitClone && env.npm_config_install_links !== 'true') {
  // For a global install from git, npm links its temporary clone into place and then deletes it.
  runNode([env.npm_execpath, 'install', '.'], { npm_config_install_links: 'true' });
} else if (isGlobal || !isInstallingHere) {
  // The npm that set-up starts would inherit these, and install elsewhere or not at all.
  runNode(['scripts/launch.js', 'prepare'], { npm_config_global: 'false', npm_config_dry_run: 'false' });
}
