import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, relative, resolve, sep } from 'node:path';
import type { Program } from '../model/program.ts';
import { checkoutOf, isWithin } from './paths.ts';
import type { ReplayDocument } from './replay-schema.ts';

/** Where a replay file says that its program is, with no absolute path of the tester's folders. */
type Place = Pick<
  ReplayDocument['program'],
  'command' | 'grants' | 'folder' | 'folderFromFile' | 'folderInCheckout' | 'needs'
>;

/** The folder and each one above it, nearest first. */
function upwardsFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...upwardsFrom(dirname(folder))];
}

export function portablePath(from: string, to: string): string {
  return relative(from, to).replaceAll(sep, '/') || '.';
}

/** The folders that paths in a command are written from, as in `{{folder}}/app.jar`. */
function anchors(folder: string, fileFolder: string): [string, string][] {
  const checkout = checkoutOf(fileFolder) ?? checkoutOf(folder) ?? folder;
  return [
    ['{{folder}}', folder],
    ['{{checkout}}', checkout],
    ['{{home}}', homedir()],
  ];
}

function rewritePaths(
  { command, grants }: Pick<Program, 'command' | 'grants'>,
  rewrite: (text: string) => string,
) {
  const [readable, writable] = [grants.readable.map(rewrite), grants.writable.map(rewrite)];
  return { command: command.map(rewrite), grants: { ...grants, readable, writable } };
}

function asWholePath(folder: string): RegExp {
  return new RegExp(`(?<=^|[\\s:;=,@"']|^-\\w)${RegExp.escape(folder)}(?=$|[/\\\\:;,"'])`, 'g');
}

export function placeOf(program: Program, fileFolder: string): Place {
  const { folder, command } = program;
  const anchored = (text: string) =>
    anchors(folder, fileFolder)
      .filter(([, path]) => dirname(path) !== path)
      .sort(([, a], [, b]) => b.length - a.length)
      .reduce((sum, [mark, path]) => sum.replace(asWholePath(path), mark), text);
  const named = command
    .flatMap((word) => [word, ...word.split(/[:;=]/)])
    .map((word) => resolve(folder, word))
    .filter((path) => path !== folder && isWithin(path, folder) && existsSync(path));
  const checkout = checkoutOf(folder);
  const isOwnCheckout = checkout !== undefined && (checkoutOf(fileFolder) ?? checkout) === checkout;
  const leadsIntoHome = isWithin(folder, homedir()) && !isWithin(fileFolder, homedir());
  return {
    ...rewritePaths(program, anchored),
    folderFromFile: leadsIntoHome
      ? `{{home}}/${portablePath(homedir(), folder)}`
      : portablePath(fileFolder, folder),
    folderInCheckout: isOwnCheckout ? portablePath(checkout, folder) : undefined,
    needs: [...new Set(named)].map((path) => portablePath(folder, path)),
  };
}

function findFolder(place: Place, fileFolder: string): string {
  const { folder: recorded, folderFromFile, folderInCheckout, needs } = place;
  const checkout = checkoutOf(fileFolder);
  const inCheckout = checkout && folderInCheckout && resolve(checkout, folderInCheckout);
  // Even if its program has not been built: a pass of another checkout's would say nothing of this one.
  if (inCheckout && existsSync(inCheckout)) return inCheckout;
  const asWritten = resolve(fileFolder, folderFromFile.replace('{{home}}', homedir));
  const around = needs.length > 0 ? upwardsFrom(fileFolder) : [];
  const places = [asWritten, ...around, ...(recorded === undefined ? [] : [recorded]), process.cwd()];
  if (recorded !== undefined && needs.length === 0) places.unshift(recorded);
  const fitting = places.filter((each) => ['.', ...needs].every((path) => existsSync(resolve(each, path))));
  return fitting.find((each) => checkout && isWithin(each, checkout)) ?? fitting[0] ?? process.cwd();
}

/** Finds the program for a replay file that may have been moved, or cloned with its project. */
export function programAt(place: Place, fileFolder: string): Pick<Program, 'folder' | 'command' | 'grants'> {
  const folder = findFolder(place, fileFolder);
  const absolute = (text: string) =>
    place.folder === undefined
      ? anchors(folder, fileFolder).reduce((sum, [mark, path]) => sum.replaceAll(mark, () => path), text)
      : text.replace(asWholePath(place.folder), () => folder);
  return { folder, ...rewritePaths(place, absolute) };
}
