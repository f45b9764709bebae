import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Launch } from './process-family.ts';

const LARGEST_SCRIPT_BYTES = 256 * 1024;

export function realPaths(paths: string[]): string[] {
  return paths.filter((path) => existsSync(path)).map((path) => realpathSync.native(path));
}

function scriptText(path: string, isScript: boolean): string {
  try {
    const stats = statSync(path);
    if (!stats.isFile() || stats.size > LARGEST_SCRIPT_BYTES) return '';
    const text = readFileSync(path, 'utf8');
    return isScript || text.startsWith('#!') ? text : '';
  } catch {
    return '';
  }
}

/** Where a launch may name files: in its command, its environment, its start script or its readable paths. */
export interface Mentions {
  /** The paths that its folder, its readable paths and the words of its command stand for. */
  paths: string[];
  text: string;
}

export function mentionsOf(launch: Launch, folder: string): Mentions {
  const words = launch.command.flatMap((word) => [word, ...word.split(/[:=]/)]).filter(Boolean);
  // Java takes `lib/*` for the jars in a folder, and `@file` for the arguments in a file.
  const paths = [
    folder,
    ...launch.readable,
    ...words.map((word) => resolve(folder, word.replace(/^@|\*$/, ''))),
  ];
  const real = realPaths(paths);
  const argumentFiles = realPaths(
    words.filter((word) => word.startsWith('@')).map((word) => resolve(folder, word.slice(1))),
  );
  const scripts = real.map((path) => scriptText(path, argumentFiles.includes(path) || path.endsWith('.sh')));
  return {
    paths,
    text: [...words, ...paths, ...real, ...scripts, ...Object.values(launch.environment)].join('\n'),
  };
}

/** The entries of the `hidden` folders that are mentioned. Programs find files beside their own, so each is whole. */
export function namedEntries(hidden: string[], { text }: Mentions): string[] {
  return hidden
    .flatMap((parent) => readdirSync(parent).map((name) => join(parent, name)))
    .filter((entry) => text.includes(entry) && mentionOf(entry).test(text));
}

function mentionOf(path: string): RegExp {
  return new RegExp(`(?<![\\w./])${RegExp.escape(path)}(?![\\w.-])`);
}

/** The sockets that are being served on this machine. A read-only mount does not stop a connection to one. */
export function servedSockets(): string[] {
  const paths = new Set(readFileSync('/proc/net/unix', 'utf8').match(/(?<= )\/.*/g));
  return [...paths].flatMap((path) => {
    try {
      return statSync(path).isSocket() ? [realpathSync.native(path)] : [];
    } catch {
      return [];
    }
  });
}
