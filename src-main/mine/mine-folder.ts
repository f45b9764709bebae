import { isUtf8 } from 'node:buffer';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { decodeSource } from '../files/decode-text.ts';
import { UserError } from '../model/user-error.ts';
import { readBundles } from './java/bundles.ts';
import { packageOf } from './java/java-class.ts';
import { JavaParser } from './java/java-parser.ts';
import { JavaProgram } from './java/java-program.ts';
import { ListenerCatalog } from './listeners/listener-catalog.ts';
import { Routines } from './listeners/routines.ts';
import type { MinedSource } from './mined-source.ts';
import { reportOn } from './report.ts';
import { findWidgets } from './wiring/find-widgets.ts';

/** Syntax trees take about 30 times the room of their source. */
const MOST_MEGABYTES = 40;

function listFiles(folder: string, below = ''): string[] {
  return readdirSync(join(folder, below), { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(below, entry.name);
    if (entry.name.startsWith('.') || entry.name === 'node_modules') return [];
    if (entry.isDirectory()) return listFiles(folder, path);
    return /\.(java|properties|props)$/.test(path) &&
      statSync(join(folder, path), { throwIfNoEntry: false })?.isFile()
      ? [path]
      : [];
  });
}

/** The compiler's encoding does not apply to a bundle, which Java reads as UTF-8 if it can and else as Latin-1. */
function readSource(file: string, encoding: string | undefined): string {
  const bytes = readFileSync(file);
  if (file.endsWith('.java')) return decodeSource(bytes, file, encoding);
  return new TextDecoder(isUtf8(bytes) ? 'utf-8' : 'latin1').decode(bytes);
}

function readSources(folder: string, encoding: string | undefined): { path: string; text: string }[] {
  const remedy = "Name the folder that holds the program's .java files.";
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new UserError(`${folder} is not a folder.`, remedy);
  const paths = listFiles(folder).sort();
  if (!paths.some((path) => path.endsWith('.java')))
    throw new UserError(`${folder} holds no Java source.`, remedy);
  if (paths.reduce((bytes, path) => bytes + statSync(join(folder, path)).size, 0) > MOST_MEGABYTES * 1e6) {
    throw new UserError(
      `${folder} holds more than ${MOST_MEGABYTES} MB of source.`,
      'Name the folder with the GUI code alone.',
    );
  }
  return paths.map((path) => ({ path, text: readSource(join(folder, path), encoding) }));
}

function explainingRefusals<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    if (syscall === undefined) throw error;
    throw new UserError(
      `The source cannot be read: ${message}`,
      'Make that readable, or name a folder without it.',
    );
  }
}

/** Mines on the calling thread. */
export async function mineFolder(folder: string, encoding?: string): Promise<MinedSource> {
  const sources = explainingRefusals(() => readSources(folder, encoding));
  const { java = [], other = [] } = Object.groupBy(sources, ({ path }) =>
    path.endsWith('.java') ? 'java' : 'other',
  );
  const parser = await JavaParser.load();
  const files = java.map(({ path, text }) => ({ path, ...parser.parse(path, text) }));
  const program = new JavaProgram(files.map((file) => file.root));
  const bundles = readBundles(other);
  const routines = new Routines(program);
  const catalog = new ListenerCatalog(program, bundles, routines);
  const mined = {
    widgets: findWidgets(program, bundles, catalog),
    listeners: catalog.codes,
    routines: routines.all(),
  };
  return {
    report: {
      ...reportOn(mined),
      files: files.length,
      lines: files.reduce((sum, file) => sum + file.lines, 0),
      unparsed: files.flatMap(({ path, errorLine }) =>
        errorLine === undefined ? [] : [{ file: path, line: errorLine }],
      ),
    },
    paths: Object.fromEntries(
      files.map(({ path, root }) => [posix.join(...packageOf(root).split('.'), posix.basename(path)), path]),
    ),
    ...mined,
  };
}
