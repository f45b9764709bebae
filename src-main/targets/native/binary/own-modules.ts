import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { moduleName } from '../../../stacks/native.ts';
import { PROBE_FILE } from './probe-file.ts';

export const LIBRARY = /\.so(\.\d+)*$/;
export const SYSTEM = /^(\/usr)?\/(lib(32|64|exec)?|s?bin|games)\//;
const INTERPRETER = /^(python|perl|ruby|gjs|cjs|lua|wish|tclsh|guile|mono|java|node)(-\w+|[\d.]*)$/;
/** Libraries that programs often bring along, as in an AppImage or a Python environment. */
const BUNDLED =
  /\/(site|dist)-packages\/|\/lib-dynload\/|\/lib(Qt\d|KF\d|q[a-z]+\.so|g[dt]k|glib|gio|gobject|wx_|icu|X|xcb|cairo|pango|harfbuzz|freetype|fontconfig|boost|python|std|gcc|ffi|ssl|crypto|[a-z]+san\b|[cmz]\.so)[^/]*$/;

const packageFiles = new Map<string, Set<string>>();

/** The files of the Debian package that has the program's name. */
function installedWith(program: string): Set<string> {
  const list = `/var/lib/dpkg/info/${program}.list`;
  const files =
    packageFiles.get(program) ?? new Set(existsSync(list) ? readFileSync(list, 'utf8').split('\n') : []);
  packageFiles.set(program, files);
  return files;
}

/** Whether an executable or library holds the program's own code. Among the system's, its own bear its name. */
export function isOwnModule(path: string, executable: string): boolean {
  const program = basename(executable);
  const isInterpreted = INTERPRETER.test(program);
  if (path === executable) return !isInterpreted;
  if (!LIBRARY.test(path) || basename(path) === basename(PROBE_FILE) || BUNDLED.test(path)) return false;
  if (!SYSTEM.test(path)) return true;
  const isNamesake = path.includes(`/${program}/`) || moduleName(path).split(/[-_]/)[0] === `lib${program}`;
  return !isInterpreted && (isNamesake || installedWith(program).has(path));
}
