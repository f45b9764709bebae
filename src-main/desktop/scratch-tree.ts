import {
  closeSync,
  constants,
  lstatSync,
  lutimesSync,
  mkdirSync,
  openSync,
  readdirSync,
  readlinkSync,
  rmSync,
  statSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import type { Dirent } from 'node:fs';
import { join } from 'node:path';

const LONG_AGO = new Date('2020-01-01T12:00:00Z');

/** What a scratch folder holds when it is fresh. The sandbox owns a `mount`, which is left as it is. */
export type Tree = Map<string, Entry>;
export type Entry =
  | { kind: 'folder'; tree: Tree }
  | { kind: 'file'; content: Buffer; stamp?: string }
  | { kind: 'link'; to: string }
  | { kind: 'mount' };

export function linksTo(folder: string): Tree {
  return new Map(readdirSync(folder).map((name) => [name, { kind: 'link', to: join(folder, name) }]));
}

/** A linked folder on the way becomes a folder of links, so that the new entry lies beside its old ones. */
export function addEntry(tree: Tree, [name = '', ...rest]: string[], entry: Entry): void {
  if (rest.length === 0) {
    tree.set(name, entry);
    return;
  }
  const inner = contentsOf(tree.get(name));
  tree.set(name, { kind: 'folder', tree: inner });
  addEntry(inner, rest, entry);
}

function contentsOf(entry: Entry | undefined): Tree {
  if (entry?.kind === 'folder') return entry.tree;
  const isLinkedFolder =
    entry?.kind === 'link' && statSync(entry.to, { throwIfNoEntry: false })?.isDirectory();
  return isLinkedFolder ? linksTo(entry.to) : new Map<string, Entry>();
}

/** Makes `folder` hold exactly `tree`, touching only what differs. */
export function restore(folder: string, tree: Tree): void {
  pinned(folder, (path) => {
    const kept = new Set<string>();
    // Names are bytes, since the program's need not be valid UTF-8.
    for (const found of readdirSync(path, { withFileTypes: true, encoding: 'buffer' })) {
      const name = found.name.toString();
      if (isIntact(found, join(path, name), tree.get(name))) kept.add(name);
      else if (found.isDirectory()) rmSync(join(path, name), { recursive: true });
      else unlinkSync(Buffer.concat([Buffer.from(`${path}/`), found.name]));
    }
    for (const [name, entry] of tree) {
      if (!kept.has(name)) create(join(path, name), entry);
      if (entry.kind === 'folder') restore(join(path, name), entry.tree);
    }
  });
}

/** Works through a descriptor, so that a running program cannot swap the folder for a link to another. */
function pinned(folder: string, work: (path: string) => void): void {
  if (process.platform !== 'linux') {
    work(folder);
    return;
  }
  const descriptor = openSync(folder, constants.O_DIRECTORY | constants.O_NOFOLLOW);
  try {
    work(`/proc/self/fd/${descriptor}`);
  } finally {
    closeSync(descriptor);
  }
}

function isIntact(found: Dirent<Buffer>, path: string, entry: Entry | undefined): boolean {
  if (entry?.kind === 'link') return found.isSymbolicLink() && readlinkSync(path) === entry.to;
  if (entry?.kind === 'file') return found.isFile() && stampOf(path) === entry.stamp;
  return entry?.kind === 'mount' || (entry?.kind === 'folder' && found.isDirectory());
}

function create(path: string, entry: Entry): void {
  if (entry.kind === 'folder') mkdirSync(path, 0o700);
  else if (entry.kind === 'link') symlinkSync(entry.to, path);
  else if (entry.kind === 'file') {
    // An exclusive write fails on a link, where any other would follow it.
    writeFileSync(path, entry.content, { flag: 'wx' });
    // Dated back, so that a write within the same tick of the clock shows too.
    lutimesSync(path, LONG_AGO, LONG_AGO);
    entry.stamp = stampOf(path);
  }
}

/** Differs once anything has been done to the file. */
function stampOf(path: string): string {
  const { ino, mtimeNs, ctimeNs } = lstatSync(path, { bigint: true });
  return [ino, mtimeNs, ctimeNs].join();
}
