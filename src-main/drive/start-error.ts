import { closeSync, openSync, readSync, realpathSync } from 'node:fs';
import { basename } from 'node:path';
import { findExecutable } from '../desktop/executable.ts';
import type { Program } from '../model/program.ts';
import { UserError } from '../model/user-error.ts';
import { descendants } from '../model/widget.ts';
import type { Toolkit } from '../targets/target.ts';
import type { Observer } from './observer.ts';

const LAST_LINES = 40;
/** The AppImage specification puts these letters, and a version, in the padding of the ELF header. */
const APPIMAGE_MAGIC = { at: 8, letters: 'AI' };
/** A JVM that cannot load any agent names this library or its module, in whatever language. */
export const LACKS_INSTRUMENT = /\blibinstrument\.so\b|\bjava\.instrument\b/;

/** Why the program did not come up. */
export function startError(observer: Observer, program: Program, toolkit: Toolkit): UserError {
  const [cause, remedy] = knownCause(program, observer.log) ?? causeFrom(observer, program, toolkit);
  const lastLines = observer.log.trim().split('\n').slice(-LAST_LINES).join('\n');
  return new UserError(cause, remedy, windowText(observer) || lastLines);
}

/** Ways of packaging a program that keep it from starting under Rummage. */
function knownCause({ command: [name = ''], folder, environment }: Program, log: string) {
  const file = findExecutable(name, environment.PATH ?? process.env.PATH, folder);
  const real = file === undefined ? '' : realpathSync(file);
  const packager = basename(real) === 'snap' ? 'Snap' : /(^|\/)flatpak(\/|$)/.test(real) && 'Flatpak';
  if (packager) {
    return [
      `A ${packager} cannot be tested, since it starts only in a sandbox of its own.`,
      "Test the program's own build, or install it from a .deb package or an archive.",
    ] as const;
  }
  if (real !== '' && isAppImage(real)) {
    return [
      `${basename(real)} is an AppImage, which cannot mount itself in the sandbox.`,
      `Extract it with "${name} --appimage-extract", and test squashfs-root/AppRun.`,
    ] as const;
  }
  if (!LACKS_INSTRUMENT.test(log)) return undefined;
  return [
    "The program's Java runtime lacks the module java.instrument, so Rummage's probe cannot be loaded.",
    "Add java.instrument and java.management to jlink's --add-modules, or start the program with a full Java.",
  ] as const;
}

function isAppImage(file: string): boolean {
  const header = Buffer.alloc(APPIMAGE_MAGIC.at + APPIMAGE_MAGIC.letters.length);
  const descriptor = openSync(file, 'r');
  readSync(descriptor, header);
  closeSync(descriptor);
  const text = header.toString('latin1');
  return text.startsWith('\x7fELF') && text.endsWith(APPIMAGE_MAGIC.letters);
}

function causeFrom(observer: Observer, { startTimeoutMs }: Program, toolkit: Toolkit): [string, string] {
  const { exit } = observer.target.process;
  const hasWindow = observer.view.windowIds.size > 0;
  const finding = observer.findings.find(({ suppression }) => !suppression);
  if (exit ?? (observer.failed || (finding && !hasWindow))) {
    const ending = exit?.signal ? `was killed by ${exit.signal}` : `exited with status ${String(exit?.code)}`;
    return [
      `The program ${exit ? ending : `failed (${(finding ?? observer.findings.at(-1))?.message ?? ''})`} before it showed a window.`,
      observer.findings.find(
        ({ suppression }) => suppression?.reason === 'sandbox' || suppression?.reason === 'limit',
      )?.suppression?.explanation ?? 'Check that the command starts the program when you run it yourself.',
    ];
  }
  const seconds = `${String(startTimeoutMs / 1000)} s`;
  if (hasWindow) {
    return [
      `The program showed no widgets that Rummage can operate within ${seconds}.`,
      toolkit.noWidgetsRemedy,
    ];
  }
  return [
    `The program showed no window within ${seconds}.`,
    'Check that the command starts a desktop program. If it is slow to start, raise the start time-out in the design.',
  ];
}

/** A program that stops at a window most often says why in it. */
function windowText({ view }: Observer): string {
  const window = view.screen.windows.at(-1);
  const words = descendants(window ?? { children: [] }).map(({ name, value }) => value ?? name);
  return words.some(Boolean) ? [window?.title, ...words].filter(Boolean).join('\n') : '';
}
