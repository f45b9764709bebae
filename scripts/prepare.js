// npm runs this to pack the project and to install it from git, but also when it installs the
// checkout's own packages. That needs nothing built, and comes before there is a JDK to build with.
import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const { npm_command, npm_config_global, npm_config_local_prefix = '.' } = process.env;
const isForCheckout =
  ['ci', 'install'].includes(npm_command) &&
  npm_config_global !== 'true' &&
  realpathSync(npm_config_local_prefix) === realpathSync('.');

if (!isForCheckout) {
  // The npm that set-up starts would inherit these, and install elsewhere or not at all.
  const env = { ...process.env, npm_config_global: 'false', npm_config_dry_run: 'false' };
  const launch = fileURLToPath(new URL('launch.js', import.meta.url));
  process.exitCode = spawnSync(process.execPath, [launch, 'prepare'], { env, stdio: 'inherit' }).status ?? 2;
}
