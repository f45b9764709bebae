import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { ScratchFolders } from '../desktop/sandbox.ts';
import type { Fixture } from '../model/program.ts';

/** What runtimes and toolkits keep for any program. */
const CACHES = /^~\/(\.cache|\.java\/fonts|\.local\/share\/recently-used\.xbel)$/;
const SETTINGS_FILE = /^\.|\.(cfg|conf|config|ini|prefs|properties)$|config|settings|pref/i;

/** Whether the program has written something that its next start may read: in its home, or beside its own files. */
export function hasSavedSettings({ home, work }: ScratchFolders, fixtures: Fixture[]): boolean {
  const isWritten = (file: string, path: string) => {
    const given = fixtures.find((fixture) => fixture.path === path);
    return !given || lstatSync(file).size !== Buffer.byteLength(given.base64, 'base64');
  };
  const holdsAny = (folder: string, path: string): boolean =>
    readdirSync(folder, { withFileTypes: true }).some((entry) => {
      const [file, inner] = [join(folder, entry.name), `${path}/${entry.name}`];
      if (CACHES.test(inner)) return false;
      return entry.isDirectory() ? holdsAny(file, inner) : entry.isFile() && isWritten(file, inner);
    });
  try {
    return (
      holdsAny(home, '~') ||
      readdirSync(work, { withFileTypes: true }).some(
        (entry) =>
          entry.isFile() && SETTINGS_FILE.test(entry.name) && isWritten(join(work, entry.name), entry.name),
      )
    );
  } catch {
    // Only the program, which is still running, can have changed the folders meanwhile.
    return true;
  }
}
