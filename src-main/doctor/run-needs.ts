import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { jacocoClassPath } from '../targets/swing/coverage/jacoco.ts';
import { findExecutable } from '../desktop/executable.ts';
import { command, file, library, type Need } from './need.ts';

/** A headless Java has the command, but cannot open a window. */
function hasDesktopJava(): boolean {
  const java = findExecutable('java');
  if (java === undefined) return false;
  const libraries = join(realpathSync(java), '../../lib');
  return !existsSync(join(libraries, 'libawt.so')) || existsSync(join(libraries, 'libawt_xawt.so'));
}

function hasJacoco(): boolean {
  try {
    return jacocoClassPath().length > 0;
  } catch {
    return false;
  }
}

export const DISPLAY_NEEDS: Need[] = [
  command('Xvfb', 'xvfb'),
  command('openbox', 'openbox'),
  library('libXtst.so.6', 'libxtst6'),
  file('/usr/share/fonts', 'fonts-dejavu-core'),
];

export const JAVA_NEEDS: Need[] = [
  { packages: ['default-jre'], isMet: hasDesktopJava },
  { packages: ['libjacoco-java'], isMet: hasJacoco },
];

export const ACCESSIBILITY_NEEDS: Need[] = [command('dbus-daemon', 'dbus-daemon', 'dbus')];

export const NATIVE_NEEDS: Need[] = [command('eu-addr2line', 'elfutils')];

export const GTK2_NEEDS: Need[] = [
  library('gtk-2.0/modules/libgail.so', 'libgail-common'),
  library('gtk-2.0/modules/libatk-bridge.so', 'libatk-adaptor'),
];

/** Debian's package depends on the English language data. */
export const SIGHT_NEEDS: Need[] = [command('tesseract', 'tesseract-ocr')];

export const RUN_NEEDS: Need[] = [
  ...DISPLAY_NEEDS,
  command('bwrap', 'bubblewrap'),
  ...JAVA_NEEDS,
  ...ACCESSIBILITY_NEEDS,
  ...NATIVE_NEEDS,
  ...GTK2_NEEDS,
  ...SIGHT_NEEDS,
];
