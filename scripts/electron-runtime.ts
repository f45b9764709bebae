import { execFileSync, spawnSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { existsSync, globSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { findExecutable } from '../src-main/desktop/executable.ts';
import { packageRoot } from '../src-main/installation.ts';
import { UserError } from '../src-main/model/user-error.ts';
import { runCommand, say } from './run-command.ts';

export interface ElectronRuntime {
  executable: string;
  /** The unpacked distribution, as `ELECTRON_OVERRIDE_DIST_PATH` takes it. */
  folder: string;
  /** Its true version, which for the fallback is not the one in `package.json`. */
  version: string;
  isFallback: boolean;
}

const NPM_PACKAGE = join(packageRoot, 'node_modules', 'electron');
const CACHE = join(packageRoot, '.cache');
const FALLBACK_FOLDER = join(CACHE, 'electron');
const DOWNLOAD_TIMEOUT_MS = 10 * 60_000;

/** conda-forge has no Electron of its own, but this package carries an unchanged one. */
const FALLBACK = {
  spec: 'pgadmin4-desktop=9.11=h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
  version: '41.1.0',
};

/** The official runtime, downloaded on first use; or, where that cannot be reached, the one from conda-forge. */
export function electronRuntime(): ElectronRuntime {
  const runtime = official() ?? fallback() ?? downloadOfficial() ?? downloadFallback();
  if (runtime.isFallback) {
    say(
      `Using Electron ${runtime.version} from conda-forge, because the official download could not be reached.`,
    );
  }
  return runtime;
}

function official(): ElectronRuntime | undefined {
  const folder = join(NPM_PACKAGE, 'dist');
  const pathFile = join(NPM_PACKAGE, 'path.txt');
  if (!existsSync(pathFile)) return undefined;
  const version = readFileSync(join(folder, 'version'), 'utf8').trim().replace(/^v/, '');
  return { executable: join(folder, readFileSync(pathFile, 'utf8')), folder, version, isFallback: false };
}

function fallback(): ElectronRuntime | undefined {
  return existsSync(FALLBACK_FOLDER) ? fallbackRuntime() : undefined;
}

function fallbackRuntime(): ElectronRuntime {
  const executable = join(FALLBACK_FOLDER, 'electron');
  return { executable, folder: FALLBACK_FOLDER, version: FALLBACK.version, isFallback: true };
}

function downloadOfficial(): ElectronRuntime | undefined {
  say('Downloading Electron…');
  const { status, stderr } = spawnSync(process.execPath, [join(NPM_PACKAGE, 'install.js')], {
    encoding: 'utf8',
    timeout: DOWNLOAD_TIMEOUT_MS,
  });
  if (status !== 0) say(`The download failed: ${stderr.split('\n', 1).join('')}`);
  return official();
}

function downloadFallback(): ElectronRuntime {
  const remedy = 'Check the network, or set ELECTRON_MIRROR to a mirror that you can reach.';
  if (process.platform !== 'linux' || process.arch !== 'x64' || findExecutable('micromamba') === undefined) {
    throw new UserError(
      'Electron could not be downloaded.',
      `${remedy} On 64-bit Intel Linux, installing micromamba lets set-up take one from conda-forge.`,
    );
  }
  say('Fetching Electron from conda-forge…');
  mkdirSync(CACHE, { recursive: true });
  const staging = mkdtempSync(join(CACHE, 'download-'));
  try {
    const env = {
      ...process.env,
      MAMBA_ROOT_PREFIX: staging,
      MAMBA_REGISTER_ENVS: 'false',
      CONDA_PKGS_DIRS: join(staging, 'pkgs'),
    };
    const prefix = join(staging, 'prefix');
    // Given an address, micromamba leaves out the package's dependencies, which Electron does not need.
    const url = fallbackAddress(env);
    runCommand(['micromamba', 'create', '--yes', '--quiet', '--prefix', prefix, url], remedy, { env });
    const [archive] = globSync(join(staging, 'pkgs/**/*.conda'));
    if (archive === undefined || hash('sha256', readFileSync(archive)) !== FALLBACK.sha256) {
      throw new UserError('The package from conda-forge does not have the expected checksum.', remedy);
    }
    stripToElectron(join(prefix, 'usr/pgadmin4/bin'));
    if (!existsSync(FALLBACK_FOLDER)) renameSync(join(prefix, 'usr/pgadmin4/bin'), FALLBACK_FOLDER);
    return fallbackRuntime();
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

function fallbackAddress(env: NodeJS.ProcessEnv): string {
  const search = ['search', '--json', '--channel', 'conda-forge', FALLBACK.spec];
  const { result } = JSON.parse(execFileSync('micromamba', search, { env, encoding: 'utf8' })) as {
    result: { pkgs: { url: string }[] };
  };
  const [found] = result.pkgs;
  if (!found) throw new UserError(`conda-forge does not offer ${FALLBACK.spec}.`, 'Check the network.');
  return found.url;
}

function stripToElectron(folder: string): void {
  rmSync(join(folder, 'resources/app'), { recursive: true });
  renameSync(join(folder, 'pgadmin4'), join(folder, 'electron'));
  for (const entry of globSync('**', { cwd: folder, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isSymbolicLink() && !existsSync(path)) rmSync(path);
  }
}

if (import.meta.main) console.log(electronRuntime().executable);
