import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, delimiter, dirname, join, relative } from 'node:path';
import { runCommand, say } from './run-command.ts';

export interface Jar {
  /** A folder of Java sources. A `MANIFEST.MF` at its top becomes the manifest; other files are resources. */
  sources: string;
  output: string;
  /** The oldest Java that can run it. */
  release: number;
  mainClass?: string;
  classPath?: () => string[];
}

const REMEDY = 'Mend what it reports above. Building needs a JDK, version 11 or later.';
/** These tools run for a second or two, which is too short for the optimising compiler to pay off. */
const QUICK_START = ['-J-XX:TieredStopAtLevel=1', '-J-XX:+UseSerialGC'];

/** Does nothing when the jar was built from the same sources. Builds may overlap. */
export function buildJar(jar: Jar): void {
  const files = readdirSync(jar.sources, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
  const digest = digestOf(jar, files);
  const stamp = `${jar.output}.sha256`;
  if (existsSync(jar.output) && existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;

  say(`Building ${basename(jar.output)}…`);
  mkdirSync(dirname(jar.output), { recursive: true });
  const staging = mkdtempSync(`${jar.output}-`);
  try {
    renameSync(compile(jar, files, staging), jar.output);
    writeFileSync(stamp, digest);
  } finally {
    rmSync(staging, { recursive: true });
  }
}

function digestOf({ sources, release, mainClass }: Jar, files: string[]): string {
  const digest = createHash('sha256').update(JSON.stringify([release, mainClass]));
  for (const file of files) digest.update(relative(sources, file)).update(readFileSync(file));
  return digest.digest('hex');
}

function compile({ sources, release, mainClass, classPath }: Jar, files: string[], staging: string): string {
  const classes = join(staging, 'classes');
  const archive = join(staging, 'built.jar');
  const manifest = join(sources, 'MANIFEST.MF');
  const isJava = (file: string) => file.endsWith('.java');
  cpSync(sources, classes, { recursive: true, filter: (file) => !isJava(file) && file !== manifest });
  runCommand(
    [
      ...[
        'javac',
        ...QUICK_START,
        '--release',
        String(release),
        '-g',
        '-encoding',
        'UTF-8',
        '-Xlint:-options',
      ],
      ...['-d', classes, '-classpath', [classes, ...(classPath?.() ?? [])].join(delimiter)],
      ...files.filter(isJava),
    ],
    REMEDY,
  );
  runCommand(
    [
      ...['jar', ...QUICK_START, '--create', '--file', archive],
      ...(existsSync(manifest) ? ['--manifest', manifest] : []),
      ...(mainClass === undefined ? [] : ['--main-class', mainClass]),
      ...['-C', classes, '.'],
    ],
    REMEDY,
  );
  return archive;
}
