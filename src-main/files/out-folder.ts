import { hash } from 'node:crypto';
import {
  appendFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { UserError } from '../model/user-error.ts';
import { writingTo } from './on-disk.ts';

/** A line for each file that Rummage wrote in a folder: a hash of its content, and its name. */
const MANIFEST = '.rummage-files';

/** Rummage 0.1 kept no manifest, so its files are known by their name and content. */
const UNLISTED: [name: RegExp, content: RegExp][] = [
  [/^report\.html$/, / · Rummage<\/title>/],
  [/^junit\.xml$/, /<testsuites name="Rummage"/],
  [/^report\.md$/, /^# (No|[\d,]+) bugs? found in .*\n\n[\d,]+ tests? and /],
  [/^coverage\.lcov$/, /^SF:.*\n(FN(DA)?:.*\n)*FNF:\d+\nFNH:\d+\n(BRDA:.*\n)*BRF:/],
  [/^learned-constraints\.yaml$/, /^constraints:\n {2}# (Not c|C)onfirmed\. /],
  [/\.replay\.json$/, /^\{\n {2}"format": "rummage-replay",/],
  [/\.dot$/, /^digraph "(flow|interaction)" \{\n {2}node \[shape=box\];/],
  [/^plan\.csv$/, /^\uFEFFpartition,test\b/],
  [/\.tst$/, /^<\?xml .*\n<TestCase>\n( {2}<Step><EventId>|<\/TestCase>)/],
];

/** Makes the folder, and shows that it takes files before a long run depends on that. */
export function makeWritableFolder(folder: string): void {
  writingTo(folder, () => {
    mkdirSync(folder, { recursive: true });
    rmdirSync(mkdtempSync(join(folder, '.trial-')));
  });
}

export function notOurs(file: string): UserError {
  return new UserError(
    `Rummage would replace ${file}, which it did not write or which has been changed since.`,
    'Move or delete that file, or name another folder.',
  );
}

/** A folder for results, in which Rummage replaces and deletes only what it wrote itself. */
export class OutFolder {
  readonly #folder: string;
  readonly #written: Map<string, string>;

  /** Throws a `UserError` unless each of the `names` is free. */
  constructor(folder: string, names: string[] = []) {
    this.#folder = resolve(folder);
    makeWritableFolder(folder);
    this.#written = this.#readManifest();
    for (const name of names) this.#claim(name);
  }

  /** Whether nothing has this name but a file as Rummage left it. */
  isFree(name: string): boolean {
    const file = join(this.#folder, name);
    return writingTo(file, () => {
      const stats = lstatSync(file, { throwIfNoEntry: false });
      if (!stats?.isFile()) return stats === undefined;
      const content = readFileSync(file);
      if (this.#written.has(name)) return this.#written.get(name) === hash('sha1', content);
      return UNLISTED.some(([names, contents]) => names.test(name) && contents.test(content.toString()));
    });
  }

  /** Gives the file's path. `content` is its text, or a function that writes it. */
  write(name: string, content: string | ((file: string) => void)): string {
    const file = this.#claim(name);
    writingTo(file, () => {
      mkdirSync(dirname(file), { recursive: true });
      if (typeof content === 'string') writeFileSync(file, content);
      else content(file);
      const digest = hash('sha1', readFileSync(file));
      if (this.#written.get(name) === digest) return;
      this.#written.set(name, digest);
      // Appending loses nothing if another run writes here too.
      appendFileSync(join(this.#folder, MANIFEST), `${digest} ${name}\n`);
    });
    return file;
  }

  /** Leaves a file that is not Rummage's. */
  remove(name: string): void {
    const file = join(this.#folder, name);
    if (this.isFree(name)) writingTo(file, () => rmSync(file, { force: true }));
  }

  #claim(name: string): string {
    const file = join(this.#folder, name);
    if (this.isFree(name)) return file;
    throw notOurs(file);
  }

  #readManifest(): Map<string, string> {
    const file = join(this.#folder, MANIFEST);
    const text = existsSync(file) ? writingTo(file, () => readFileSync(file, 'utf8')) : '';
    return new Map(text.matchAll(/^(\w+) (.+)$/gm).map(([, digest = '', name = '']) => [name, digest]));
  }
}
