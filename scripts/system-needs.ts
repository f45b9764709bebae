import { existsSync, globSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { findExecutable } from '../src-main/desktop/executable.ts';

/** Something that the system must provide. It counts as there however it was installed. */
export interface Need {
  /** Debian packages that provide it; releases differ, so the first that apt knows is taken. */
  packages: string[];
  isMet(): boolean;
}

const LIBRARY_FOLDERS = ['/usr/lib/x86_64-linux-gnu', '/usr/lib/aarch64-linux-gnu', '/usr/lib64', '/usr/lib'];

function command(name: string, ...packages: string[]): Need {
  return { packages, isMet: () => findExecutable(name) !== undefined };
}

function library(name: string, ...packages: string[]): Need {
  return { packages, isMet: () => LIBRARY_FOLDERS.some((folder) => existsSync(join(folder, name))) };
}

function file(pattern: string, ...packages: string[]): Need {
  return {
    packages,
    isMet: () => (pattern.includes('*') ? globSync(pattern).length > 0 : existsSync(pattern)),
  };
}

/** A headless Java has the commands, but cannot open a window. */
function hasDesktopJdk(): boolean {
  const java = findExecutable('java');
  if (java === undefined || findExecutable('javac') === undefined) return false;
  const libraries = join(realpathSync(java), '../../lib');
  return !existsSync(join(libraries, 'libawt.so')) || existsSync(join(libraries, 'libawt_xawt.so'));
}

export const RUN_NEEDS: Need[] = [
  command('Xvfb', 'xvfb'),
  command('openbox', 'openbox'),
  command('bwrap', 'bubblewrap'),
  command('dbus-daemon', 'dbus-daemon', 'dbus'),
  library('libXtst.so.6', 'libxtst6'),
  file('/usr/share/fonts', 'fonts-dejavu-core'),
  { packages: ['default-jdk'], isMet: hasDesktopJdk },
  file('/usr/share/java/org.jacoco.core.jar', 'libjacoco-java'),
];

export const STUDIO_NEEDS: Need[] = [
  library('libgtk-3.so.0', 'libgtk-3-0t64', 'libgtk-3-0'),
  library('libnss3.so', 'libnss3'),
  library('libasound.so.2', 'libasound2t64', 'libasound2'),
  library('libgbm.so.1', 'libgbm1'),
];

export const TEST_NEEDS: Need[] = [
  file('/usr/lib/jvm/*/demo/jfc', 'openjdk-17-demo', 'openjdk-21-demo'),
  command('redis-server', 'redis-server'),
  file('/usr/lib/python3/dist-packages/gi', 'python3-gi'),
  library('girepository-1.0/Gtk-3.0.typelib', 'gir1.2-gtk-3.0'),
  library('girepository-1.0/Gtk-4.0.typelib', 'gir1.2-gtk-4.0'),
  file('/usr/lib/python3/dist-packages/PyQt6/QtWidgets*', 'python3-pyqt6'),
  library('qt6/plugins/platforms/libqxcb.so', 'qt6-qpa-plugins'),
];

export const BENCH_NEEDS: Need[] = [
  command('jedit', 'jedit'),
  file('/usr/share/java/jemmy2.jar', 'libjemmy2-java'),
  file('/usr/share/dbus-1/services/org.a11y.Bus.service', 'at-spi2-core'),
  command('galculator', 'galculator'),
  file('/usr/lib/python3/dist-packages/dogtail', 'python3-dogtail'),
];
