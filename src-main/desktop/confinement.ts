import { execFile } from 'node:child_process';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { UserError } from '../model/user-error.ts';
import type { Program } from '../model/program.ts';
import { isWithin, namedEntries, servedSockets } from './hidden-paths.ts';
import type { Launch } from './process-family.ts';
import type { ScratchFolders } from './sandbox.ts';
import type { Scratch } from './scratch.ts';

export const INSIDE: ScratchFolders = {
  home: '/run/rummage/home',
  work: '/run/rummage/work',
  channel: '/run/rummage/channel',
  temp: '/tmp',
};

/** Every namespace but that of control groups, in which a JVM on a cgroup v1 host cannot find its own. */
const ISOLATION = [
  ...['--unshare-user-try', '--unshare-ipc', '--unshare-pid', '--unshare-uts'],
  ...['--die-with-parent', '--cap-drop', 'ALL'],
  ...['--ro-bind', '/', '/', '--dev', '/dev', '--proc', '/proc'],
];

const OPT_OUT = 'To run the program with all your own rights instead, pass --no-sandbox.';

export async function checkConfinement(): Promise<void> {
  if (process.platform !== 'linux') throw new UserError('The sandbox needs Linux.', OPT_OUT);
  try {
    await promisify(execFile)('bwrap', [...ISOLATION, '--unshare-net', '/bin/true']);
  } catch (error) {
    const { code, stderr } = error as { code: unknown; stderr: string };
    if (code === 'ENOENT') {
      throw new UserError(
        'The sandbox needs bubblewrap.',
        `Install it: sudo apt install bubblewrap. ${OPT_OUT}`,
      );
    }
    throw new UserError(
      `The sandbox cannot start: ${stderr.trim()}`,
      'Allow bubblewrap to make user namespaces: on Ubuntu with an AppArmor profile, in Docker with ' +
        `--privileged. ${OPT_OUT}`,
    );
  }
}

/** The options that make bubblewrap show a launch the machine read-only, with only its grants beyond that. */
export function confinement(
  launch: Launch,
  program: Program,
  scratch: Scratch,
  displayPaths: string[],
): string[] {
  const { writable, network } = program.grants;
  const scratchParent = dirname(scratch.root);
  const emptied = ['/run', ...(isWithin(scratchParent, INSIDE.temp) ? [] : [scratchParent])];
  const hidden = [INSIDE.temp, ...emptied];
  const readable = [...launch.readable, ...writable, ...(network ? ['/etc/resolv.conf'] : [])];
  const shown = namedEntries(hidden, { ...launch, readable }, program.folder);
  const isVisible = (path: string) =>
    [...shown, ...writable].some((entry) => isWithin(path, entry)) ||
    !['/dev', ...hidden].some((folder) => isWithin(path, folder));
  for (const path of [...shown, ...displayPaths]) {
    if (isWithin(path, INSIDE.temp)) scratch.reserveMount(path.split('/')[2] ?? '');
  }

  const folders = ['temp', 'home', 'work', 'channel'] as const;
  return [
    ...ISOLATION,
    ...(network ? [] : ['--unshare-net']),
    ...emptied.flatMap((folder) => ['--tmpfs', folder]),
    ...folders.flatMap((name) => ['--bind', scratch.folders[name], INSIDE[name]]),
    ...shown.flatMap((path) => ['--ro-bind-try', path, path]),
    ...writable.flatMap((path) => ['--bind', path, path]),
    ...servedSockets()
      .filter(isVisible)
      .flatMap((socket) => ['--ro-bind', '/dev/null', socket]),
    ...displayPaths.flatMap((path) => ['--ro-bind-try', path, path]),
    ...emptied.flatMap((folder) => ['--remount-ro', folder]),
    ...['--chdir', INSIDE.work],
    // Chromium cannot always build a sandbox of its own inside this one, and then refuses to start.
    ...['--setenv', 'ELECTRON_DISABLE_SANDBOX', '1'],
  ];
}
