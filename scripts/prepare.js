// npm runs this to pack the project and to install it from git, but also when it installs the
// checkout's own packages. That needs nothing built, and comes before there is a JDK to build with.
import { execFileSync, spawnSync } from 'node:child_process';
import { realpathSync, rmSync, unlinkSync } from 'node:fs';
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

function build() {
  // The npm that set-up starts would inherit these settings, and install elsewhere or not at all.
  runNode(['scripts/launch.js', 'prepare'], { npm_config_global: 'false', npm_config_dry_run: 'false' });
}

/** For a global install from git, npm puts a link to its temporary clone in place, and then deletes the clone. */
function installInPlaceOfLink() {
  const globalFolder = execFileSync(execPath, [env.npm_execpath, 'root'], { encoding: 'utf8' }).trim();
  const place = join(globalFolder, env.npm_package_name);
  // The link goes first: npm is still unpacking dependencies through it, and may leave some there.
  unlinkSync(place);
  build();
  rmSync(place, { recursive: true, force: true });
  runNode([env.npm_execpath, 'install', '.'], { npm_config_install_links: 'true' });
}

if (isGlobal && isGitClone && env.npm_config_install_links !== 'true') installInPlaceOfLink();
else if (isGlobal || !isInstallingHere) build();
