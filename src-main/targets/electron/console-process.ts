import { FilteredProcess } from '../atspi/filtered-process.ts';

/** What Chromium, GTK and Node say of the sandbox and of being watched. None of it is the program's doing. */
const NOISE = [
  /\[[\d:/.]+ERROR:(dbus\/|.*Most NODE_OPTIONs)/,
  /.*(GLib|Gtk|Gdk|Atk)[\w-]*-CRITICAL \*\*/,
  /Debugger (listening|attached|ending)|For help, see: https:\/\/nodejs/,
];
const NOISY_LINE = new RegExp(`^(${NOISE.map(({ source }) => source).join('|')}).*\n`, 'gm');

/** An Electron program, whose output includes the errors that its pages write to their consoles. */
export class ConsoleProcess extends FilteredProcess {
  override takeOutput(): string {
    return super.takeOutput().replace(NOISY_LINE, '');
  }
}
