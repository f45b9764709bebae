// Makes each package from the last commit, installs it, and has it find and replay a sample fault from another
// folder. With --system, as root, apt installs the .deb and a new account runs everything; both are removed after.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  existsSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { PrivateDisplay } from '../../src-main/desktop/private-display.ts';
import { packageRoot } from '../../src-main/installation.ts';
import { benchOption, printTable } from '../support/benchmark.ts';

const STUDIO_PATIENCE_S = 60;
const system = process.argv.includes('--system');
const user = `rummage-bench-${process.pid}`;
const root = mkdtempSync(join(tmpdir(), 'rummage-install-'));
const clone = join(root, 'clone');
/** As in a tester's shell: the system's own Node, and none of what `npm run` adds. */
const PATH = process.env
  .PATH!.split(delimiter)
  .filter((folder) => !folder.includes('node_modules'))
  .join(delimiter);
const ofNpmRun = /^npm_(command|lifecycle_|package_|config_(local_prefix|prefix|global_prefix))/;
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !ofNpmRun.test(name))),
  PATH,
};

function run([name, ...words]: string[], cwd = root, expected = 0): string {
  const { status, stdout, stderr } = spawnSync(name!, words, {
    cwd,
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
  if (status !== expected)
    throw new Error(`${name} ${words.join(' ')} ended with ${status}:\n${stdout}${stderr}`);
  return stdout;
}

function npmInstall(name: string, source: string) {
  const prefix = join(root, name);
  run(['npm', 'install', '--global', '--prefix', prefix, source]);
  return { command: join(prefix, 'bin/rummage'), files: join(prefix, 'lib/node_modules/rummage') };
}

function made(pattern: string): string {
  if (!existsSync(join(clone, 'out'))) {
    if (existsSync(join(packageRoot, '.cache')))
      symlinkSync(join(packageRoot, '.cache'), join(clone, '.cache'));
    run(['npm', 'run', 'make'], clone);
  }
  return globSync(join(clone, 'out/make', pattern))[0]!;
}

const INSTALLS = {
  tarball() {
    run(['npm', 'pack', '--pack-destination', root], clone);
    return npmInstall('tarball', globSync(join(root, '*.tgz'))[0]!);
  },
  git: () => npmInstall('git', `git+file://${clone}`),
  deb() {
    const [deb, top] = [made('**/*.deb'), system ? '/' : join(root, 'deb')];
    run(
      system
        ? ['apt-get', 'install', '--yes', '--no-install-recommends', deb]
        : ['dpkg-deb', '--extract', deb, top],
    );
    return { command: join(top, 'usr/bin/rummage'), files: join(top, 'usr/lib/rummage/resources/app') };
  },
  zip() {
    run(['unzip', '-q', made('**/*.zip'), '-d', join(root, 'zip')]);
    const [folder] = globSync(join(root, 'zip/*'));
    return { command: join(folder!, 'rummage'), files: join(folder!, 'resources/app') };
  },
};

/** Throws unless the studio opens its window and starts its engine. */
async function openStudio(command: string[], home: string): Promise<void> {
  const display = await PrivateDisplay.open();
  const store = join(home, 'studio.db');
  const cookie = join(home, 'cookie');
  writeFileSync(cookie, readFileSync(display.environment.XAUTHORITY));
  const words = [...command.slice(0, -1), `DISPLAY=${display.environment.DISPLAY}`, `XAUTHORITY=${cookie}`];
  const studio = spawn(words[0]!, [...words.slice(1), command.at(-1)!, 'studio', `--store=${store}`], {
    cwd: home,
    stdio: 'ignore',
  });
  // The page asks for the sample at its first start, so the sample in the store shows that both ends work.
  const hasSample = () => globSync(`${store}*`).some((file) => readFileSync(file).includes('rummage.yaml'));
  try {
    for (let waited = 0; !hasSample(); waited++) {
      if (waited === STUDIO_PATIENCE_S) throw new Error('The studio did not open.');
      await delay(1000);
    }
  } finally {
    if (studio.kill()) await once(studio, 'exit');
    await display.close();
  }
}

async function tryOut(name: string, { command, files }: { command: string; files: string }) {
  const home = join(root, `home of ${name}`);
  mkdirSync(home);
  if (system) run(['chown', user, home]);
  const asUser = system ? ['setpriv', '--reuid', user, '--regid', user, '--clear-groups'] : [];
  const start = [...asUser, 'env', '-i', `HOME=${home}`, `PATH=${PATH}`, command];
  const rummage = (expected: number, ...words: string[]) =>
    JSON.parse(run([...start, '--json', ...words], home, expected));

  const { versions } = rummage(0, 'doctor');
  const design = join(files, 'samples/doodle/rummage.yaml');
  const { failures, coverage } = rummage(1, 'test', design, '--workers', '1', '--budget', '45s');
  const { reproduced } = rummage(1, 'replay', failures[0].replay);
  if (versions.electron) await openStudio(start, home);
  const runtime = versions.electron ? `Electron ${versions.electron}` : `Node ${versions.node}`;
  return [name, runtime, failures.length, coverage.lines.covered, reproduced ? 'yes' : 'no'];
}

const chosen =
  benchOption('only')?.split(',') ?? (process.argv.includes('--quick') ? ['tarball'] : Object.keys(INSTALLS));
if (system && spawnSync('dpkg', ['--status', 'rummage']).status === 0) {
  throw new Error('Rummage is installed on this machine, and --system would remove it.');
}
try {
  chmodSync(root, 0o755);
  run(['git', 'clone', '--quiet', packageRoot, clone]);
  if (system) run(['useradd', '--no-create-home', '--user-group', user]);
  const rows = [];
  for (const name of chosen) rows.push(await tryOut(name, INSTALLS[name]()));
  console.log(`The system's Node is ${run(['node', '--version']).trim()}.\n`);
  printTable([['Package', 'Runs on', 'Faults found', 'Lines covered', 'Replayed'], ...rows]);
} finally {
  if (system) {
    spawnSync('dpkg', ['--purge', 'rummage']);
    spawnSync('userdel', [user]);
  }
  rmSync(root, { recursive: true, force: true });
}
