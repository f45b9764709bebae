import { command, file, library, type Need } from '../src-main/doctor/need.ts';
import { javaFxClassPath } from './javafx-class-path.ts';

/** A checkout builds its own jars and native probe. An installed package brings them. */
export const BUILD_NEEDS: Need[] = [
  command('javac', 'default-jdk'),
  { packages: ['openjfx'], isMet: () => javaFxClassPath().length > 0 },
  command('cc', 'gcc'),
  file('/usr/include/link.h', 'libc6-dev'),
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
  command('openssl', 'openssl'),
  file('/usr/share/java/swt4.jar', 'libswt-gtk-4-java'),
  file('/usr/lib/python3*/tkinter', 'python3-tk'),
  file('/usr/lib/python3/dist-packages/gi', 'python3-gi'),
  library('girepository-1.0/Gtk-3.0.typelib', 'gir1.2-gtk-3.0'),
  library('girepository-1.0/Gtk-4.0.typelib', 'gir1.2-gtk-4.0'),
  file('/usr/lib/python3/dist-packages/PyQt6/QtWidgets*', 'python3-pyqt6'),
  library('qt6/plugins/platforms/libqxcb.so', 'qt6-qpa-plugins'),
  ...['mate-calc', 'mousepad', 'featherpad'].map((program) => command(program, program)),
];

export const BENCH_NEEDS: Need[] = [
  command('jedit', 'jedit'),
  file('/usr/share/java/jemmy2.jar', 'libjemmy2-java'),
  file('/usr/share/dbus-1/services/org.a11y.Bus.service', 'at-spi2-core'),
  command('galculator', 'galculator'),
  file('/usr/lib/python3/dist-packages/dogtail', 'python3-dogtail'),
];
