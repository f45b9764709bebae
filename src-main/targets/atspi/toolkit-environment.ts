import type { Sandbox } from '../../desktop/sandbox.ts';
import { writeChannelFile } from './channel-file.ts';

/** Nothing moves by itself, and two steps in quick succession are not one double click. */
const GTK_SETTINGS = `[Settings]
gtk-enable-animations=false
gtk-cursor-blink=false
gtk-double-click-time=30
`;

/** GTK 2 has its accessibility in two modules, and opens a submenu only after a delay. */
const GTK2_SETTINGS = `gtk-modules="gail:atk-bridge"
gtk-enable-animations=0
gtk-enable-tooltips=0
gtk-cursor-blink=0
gtk-double-click-time=30
gtk-menu-popup-delay=0
`;

/** Turns accessibility on, and turns off what is slow, never at rest, or drawn by another process. */
export function toolkitEnvironment(sandbox: Sandbox): Record<string, string> {
  for (const version of ['gtk-3.0', 'gtk-4.0'])
    writeChannelFile(sandbox, `${version}/settings.ini`, GTK_SETTINGS);
  writeChannelFile(sandbox, 'gtkrc', GTK2_SETTINGS);
  return {
    XDG_CONFIG_DIRS: `${sandbox.inside.channel}:/etc/xdg`,
    GTK2_RC_FILES: `${sandbox.inside.channel}/gtkrc`,
    GDK_BACKEND: 'x11',
    GSK_RENDERER: 'cairo',
    GTK_OVERLAY_SCROLLING: '0',
    GTK_USE_PORTAL: '0',
    ADW_DISABLE_PORTAL: '1',
    GIO_USE_VFS: 'local',
    GSETTINGS_BACKEND: 'keyfile',
    QT_QPA_PLATFORM: 'xcb',
    QT_LINUX_ACCESSIBILITY_ALWAYS_ON: '1',
    QT_FORCE_STDERR_LOGGING: '1',
    // Qt's own format does not say how grave a message is.
    QT_MESSAGE_PATTERN: '%{if-critical}Qt-CRITICAL **: %{endif}%{if-fatal}Qt-ERROR **: %{endif}%{message}',
    // Both toolkits leave memory allocated at exit, which would make every Quit a failure.
    ASAN_OPTIONS: 'detect_leaks=0',
    UBSAN_OPTIONS: 'print_stacktrace=1',
    PYTHONUNBUFFERED: '1',
    PYTHONFAULTHANDLER: '1',
  };
}
