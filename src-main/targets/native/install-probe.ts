import { existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Sandbox } from '../../desktop/sandbox.ts';
import { PROBE_FILE } from './binary/probe-file.ts';
import { pythonHook } from './python-hook.ts';

const FOLDER = 'native';

/** Makes the folder that one start's probe shares with the worker, and gives the variables that load the probe. */
export function installProbe(
  sandbox: Sandbox,
  given: Record<string, string>,
): { folder: string; environment: Record<string, string> } {
  const [folder, inside] = [join(sandbox.outside.channel, FOLDER), join(sandbox.inside.channel, FOLDER)];
  // An earlier start of the program may have left a link there.
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  // LD_PRELOAD cannot hold a path with a space, which Rummage's own may have.
  symlinkSync(PROBE_FILE, join(folder, basename(PROBE_FILE)));
  const preloaded = [existsSync(PROBE_FILE) && join(inside, basename(PROBE_FILE)), given.LD_PRELOAD];
  const environment = {
    // GLib's own allocator would keep freed objects whole.
    G_SLICE: 'always-malloc',
    ...given,
    RUMMAGE_PROBE: inside,
    LD_PRELOAD: preloaded.filter(Boolean).join(':'),
    // The sanitizer refuses to start unless it is loaded first.
    ASAN_OPTIONS: ['verify_asan_link_order=0', given.ASAN_OPTIONS].filter(Boolean).join(':'),
    ...pythonHook(sandbox, FOLDER, given),
  };
  return { folder, environment };
}
