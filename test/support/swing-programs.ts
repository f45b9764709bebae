import { execFileSync } from 'node:child_process';
import { existsSync, globSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../src-main/installation.ts';

/** A real program from Debian. Its source is unpacked into `.cache/` when first asked for. */
export interface SwingProgram {
  name: string;
  command: string[];
  source(): string;
}

function cached(name: string, unpack: (folder: string) => void): string {
  const sources = join(packageRoot, '.cache', 'sources');
  if (!existsSync(join(sources, name))) {
    mkdirSync(sources, { recursive: true });
    const folder = mkdtempSync(join(sources, 'partial-'));
    unpack(folder);
    renameSync(folder, join(sources, name));
  }
  return join(sources, name);
}

/** One of the JDK's demos, such as `Notepad`. */
export function jdkDemo(name: string): SwingProgram {
  const [home] = globSync(`/usr/lib/jvm/*/demo/jfc/${name}`);
  if (!home) throw new Error(`${name} is missing. Install openjdk-17-demo.`);
  return {
    name,
    command: ['java', '-jar', join(home, `${name}.jar`)],
    source: () => cached(name, (cwd) => execFileSync('jar', ['xf', join(home, 'src.zip')], { cwd })),
  };
}

/** Asks the archive that offers the package for its source, leaving the system's own lists as they are. */
function fetchDebianSource(name: string, cwd: string): void {
  const offer = execFileSync('apt-cache', ['madison', name], { encoding: 'utf8' });
  const [, archive, suite, component] = /\| (\S+) (\S+)\/(\S+) \S+ Packages/.exec(offer) ?? [];
  if (!archive) throw new Error(`No archive offers ${name}. Run apt-get update.`);
  const apt = join(cwd, '.apt');
  mkdirSync(join(apt, 'lists', 'partial'), { recursive: true });
  writeFileSync(join(apt, 'source.list'), `deb-src ${archive} ${suite} ${component}\n`);
  const settings = {
    'Etc::sourcelist': join(apt, 'source.list'),
    'Etc::sourceparts': '-',
    'State::lists': join(apt, 'lists'),
    Cache: apt,
  };
  const options = Object.entries(settings).flatMap(([key, value]) => ['-o', `Dir::${key}=${value}`]);
  execFileSync('apt-get', [...options, 'update'], { stdio: 'pipe' });
  execFileSync('apt-get', [...options, 'source', '--download-only', name], { cwd: apt, stdio: 'pipe' });
  execFileSync('tar', ['xf', ...globSync(join(apt, '*.orig.tar.*')), '--strip-components=1'], { cwd });
  rmSync(apt, { recursive: true });
}

export const JEDIT: SwingProgram = {
  name: 'jEdit',
  command: ['java', '-jar', '/usr/share/jedit/jedit.jar', '-noserver'],
  source: () => cached('jEdit', (folder) => fetchDebianSource('jedit', folder)),
};
