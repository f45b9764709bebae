import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { homedir, userInfo } from 'node:os';
import { join, relative } from 'node:path';
import { checkoutOf, isWithin } from '../files/paths.ts';
import { type Mentions, realPaths } from './hidden-paths.ts';

/** Runtimes and libraries that programs load without naming them. */
const SOFTWARE = [
  ...[
    '.m2/repository',
    '.gradle/caches',
    '.gradle/jdks',
    '.gradle/wrapper',
    '.ivy2/cache',
    '.cache/coursier',
  ],
  ...['.sdkman', '.jdks', '.nvm', '.pyenv', '.asdf', '.cache/electron', '.local/lib'],
  ...['.local/share/uv/python', '.local/share/mise', '.local/share/pnpm'],
];
/** Folders that many programs share, so that needing one thing in them is no reason to see the rest. */
const SHARED = /^(|\.config|\.cache|\.local(\/share|\/state)?|\.var(\/app)?|snap|\.m2|\.gradle)$/;

/** `HOME` need not be the account's home, which is the one that Java goes by. */
export function homeFolders(): string[] {
  const homes = [homedir()];
  try {
    homes.push(userInfo().homedir);
  } catch {
    // A container may run under an id that has no account.
  }
  // Service accounts have system folders for a home.
  const isSystemFolder = (path: string) => /^\/(tmp|run|s?bin|usr(\/s?bin)?|dev.*)?$/.test(path);
  return [...new Set(homes)].filter((home) => existsSync(home) && !isSystemFolder(realpathSync(home)));
}

/** What must be seen for a path to be of use, since programs find files beside their own. */
function installationOf(path: string, home: string): string | undefined {
  const names = relative(home, path).split('/');
  const depth = names.findIndex((_, index) => !SHARED.test(names.slice(0, index + 1).join('/')));
  if (depth < 0) return undefined;
  const checkout = checkoutOf(path, [home]);
  const entry = join(home, ...names.slice(0, depth + 1));
  return checkout && isWithin(checkout, entry) ? checkout : entry;
}

function mentionedIn(home: string, { text, paths }: Mentions): string[] {
  const inText = text.match(new RegExp(`(?<![\\w./])${RegExp.escape(home)}/[^\\n:;,"']+`, 'g')) ?? [];
  // A space may be part of a path, or end it.
  const candidates = [...paths, ...inText.flatMap((path) => [path, ...path.split(/\s/)])];
  return [...new Set(candidates)].filter((path) => path.startsWith('/') && existsSync(path));
}

/** What a program sees of a home: installed software, and the installations that its launch mentions. */
export function homeEntries(home: string, mentions: Mentions, folder: string): string[] {
  const real = realpathSync.native(home);
  const mentioned = [...mentionedIn(home, mentions), ...mentionedIn(real, mentions)];
  const asNamed = mentioned
    .filter((path) => isWithin(path, home))
    .map((path) => join(real, relative(home, path)));
  const installations = [...asNamed, ...realPaths(mentioned)]
    .filter((path) => isWithin(path, real))
    .flatMap((path) => installationOf(path, real) ?? []);
  const isProgramFolder = realpathSync.native(folder) === real;
  const ownFiles = isProgramFolder ? readdirSync(real).filter((name) => !/^(\.|snap$)/.test(name)) : [];
  return [...installations, ...[...SOFTWARE, ...ownFiles].map((name) => join(real, name))].filter(existsSync);
}
