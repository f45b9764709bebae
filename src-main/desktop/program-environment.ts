import { homedir } from 'node:os';
import { join } from 'node:path';
import type { ScratchFolders } from './sandbox.ts';
import { XDG_FOLDERS } from './scratch.ts';

/** These say where installed software is. Any other variable may hold a secret or lead to the tester's session. */
const INHERITED = [
  ...['PATH', 'USER', 'LOGNAME', 'TZ', 'LD_LIBRARY_PATH', 'XDG_DATA_DIRS'],
  ...['JAVA_HOME', 'CLASSPATH', 'PYTHONPATH', 'VIRTUAL_ENV', 'ELECTRON_OVERRIDE_DIST_PATH'],
  ...['GI_TYPELIB_PATH', 'GSETTINGS_SCHEMA_DIR', 'QT_PLUGIN_PATH', 'QML_IMPORT_PATH', 'QML2_IMPORT_PATH'],
  ...['SystemRoot', 'ComSpec', 'PATHEXT'],
];

/** The environment that every program starts from, before the design and the toolkit add to it. */
export function programEnvironment({ home, work, temp }: ScratchFolders): Record<string, string> {
  const inherited = INHERITED.flatMap((name) => {
    const value = process.env[name];
    return value === undefined ? [] : [[name, value] as const];
  });
  const xdgFolders = Object.entries(XDG_FOLDERS).map(([name, path]) => [name, join(home, path)] as const);
  return {
    ...Object.fromEntries([...inherited, ...xdgFolders]),
    HOME: home,
    PWD: work,
    TMPDIR: temp,
    XDG_RUNTIME_DIR: temp,
    LANG: process.platform === 'linux' ? 'C.UTF-8' : 'en_US.UTF-8',
    // Python looks for `pip install --user` packages under HOME, which has moved.
    PYTHONUSERBASE: process.env.PYTHONUSERBASE ?? join(homedir(), '.local'),
    ...(process.platform === 'win32' && { USERPROFILE: home, APPDATA: home, TEMP: temp, TMP: temp }),
  };
}
