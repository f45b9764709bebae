import { globSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const DEFAULT_DATA_FOLDERS = '/usr/local/share:/usr/share';
const PORTAL = /^Name\s*=\s*org\.freedesktop\.(impl\.)?portal\./m;

const known = new Map<string, Map<string, string>>();

/**
 * The files that let a session bus start services, by name, without those of portals. A portal draws the program's
 * file dialog in another process, and GTK 4 and Chromium use one whenever the bus could start it.
 */
export function servicesWithoutPortals(dataFolders = DEFAULT_DATA_FOLDERS): Map<string, string> {
  const services = known.get(dataFolders) ?? readServices(dataFolders);
  known.set(dataFolders, services);
  return services;
}

function readServices(dataFolders: string): Map<string, string> {
  // Of two files with one name, that of the earlier folder counts.
  const folders = [...dataFolders.split(':').filter(Boolean), '/usr/share'].reverse();
  const files = folders.flatMap((cwd) =>
    globSync('dbus-1/services/*.service', { cwd }).map((file) => join(cwd, file)),
  );
  const services = files.map((file) => [basename(file), textOf(file)] as const);
  return new Map(services.filter(([, text]) => text !== '' && !PORTAL.test(text)));
}

/** A package that was removed may have left a dangling link. */
function textOf(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return '';
  }
}
