import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Launch } from './process-family.ts';

const LARGEST_SCRIPT_BYTES = 256 * 1024;

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(`${folder}/`);
}

function realPaths(paths: string[]): string[] {
  return paths.filter((path) => existsSync(path)).map((path) => realpathSync.native(path));
}

function scriptText(path: string): string {
  try {
    const stats = statSync(path);
    if (!stats.isFile() || stats.size > LARGEST_SCRIPT_BYTES) return '';
    const text = readFileSync(path, 'utf8');
    return text.startsWith('#!') || path.endsWith('.sh') ? text : '';
  } catch {
    return '';
  }
}

/**
 * The entries of the `hidden` folders that a launch names: in its command, its environment, its start
 * script or its readable paths. A whole entry is shown, since programs find files beside their own.
 */
export function namedEntries(hidden: string[], launch: Launch, folder: string): string[] {
  const words = launch.command.flatMap((word) => [word, ...word.split(/[:=]/)]).filter(Boolean);
  const paths = [folder, ...launch.readable, ...words.map((word) => resolve(folder, word))];
  const real = realPaths(paths);
  const text = [
    ...words,
    ...paths,
    ...real,
    ...real.map(scriptText),
    ...Object.values(launch.environment),
  ].join('\n');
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
