import { execFile } from 'node:child_process';
import { realpathSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { isWithin } from '../files/paths.ts';
import type { Program } from '../model/program.ts';
import { UserError } from '../model/user-error.ts';
import { findExecutable } from './executable.ts';
import { FileView, isVisible, type Layer } from './file-view.ts';
import { servedSockets } from './hidden-paths.ts';
import type { Launch } from './process-family.ts';
import type { ScratchFolders } from './sandbox.ts';
import type { Scratch } from './scratch.ts';
import { allowingUserNamespaces, areUserNamespacesRestricted } from './user-namespaces.ts';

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
      areUserNamespacesRestricted()
        ? `${allowingUserNamespaces('rummage-bwrap', realpathSync(findExecutable('bwrap') ?? ''))}\n${OPT_OUT}`
        : `Allow bubblewrap to make user namespaces. In Docker, that takes --privileged. ${OPT_OUT}`,
    );
  }
}

/**
 * Gives the options that make bubblewrap show a launch the machine read-only, without the tester's
 * own files, and with only its grants beyond that.
 */
export function confinement(
  program: Program,
  scratch: Scratch,
  displayPaths: string[],
): (launch: Launch) => string[] {
  const scratchParent = dirname(scratch.root);
  const temporary = ['/run', INSIDE.temp, ...(isWithin(scratchParent, INSIDE.temp) ? [] : [scratchParent])];
  const view = new FileView(program, temporary);
  const emptyFile = join(scratch.root, 'empty');
  writeFileSync(emptyFile, '');

  function mount({ path, kind }: Layer): string[] {
    if (path === INSIDE.temp && kind === 'hidden') return ['--bind', scratch.folders.temp, path];
    return kind === 'hidden'
      ? ['--tmpfs', path]
      : [kind === 'writable' ? '--bind' : '--ro-bind-try', path, path];
  }

  return (launch) => {
    const { layers, secrets } = view.of(launch);
    for (const path of [...layers.map((layer) => layer.path), ...displayPaths]) {
      if (path.startsWith(`${INSIDE.temp}/`)) scratch.reserveMount(path.split('/')[2] ?? '');
    }
    const { files = [], folders = [] } = Object.groupBy(secrets, (path) =>
      statSync(path).isDirectory() ? 'folders' : 'files',
    );
    const emptied = layers
      .filter(({ path }) => path !== INSIDE.temp && !isVisible(path, layers))
      .map(({ path }) => path);
    return [
      ...ISOLATION,
      ...(program.grants.network ? [] : ['--unshare-net']),
      ...layers.flatMap(mount),
      ...(['home', 'work', 'channel'] as const).flatMap((name) => [
        '--bind',
        scratch.folders[name],
        INSIDE[name],
      ]),
      ...servedSockets()
        .filter((socket) => isVisible(socket, layers))
        .flatMap((socket) => ['--ro-bind', '/dev/null', socket]),
      // An empty file does not fail a program that loads it if it is there, as an unreadable one would.
      ...files.flatMap((path) => ['--ro-bind', emptyFile, path]),
      ...folders.flatMap((path) => ['--tmpfs', path]),
      ...displayPaths.flatMap((path) => ['--ro-bind-try', path, path]),
      ...[...emptied, ...folders].flatMap((path) => ['--remount-ro', path]),
      ...['--chdir', INSIDE.work],
      // Chromium cannot always build a sandbox of its own inside this one, and then refuses to start.
      ...['--setenv', 'ELECTRON_DISABLE_SANDBOX', '1'],
    ];
  };
}
