import type { Finding, Frame } from '../model/finding.ts';
import { type Thrown, frameFrom, framesIn, rootOfChain } from './runtime.ts';

const FRAME = /(?:^|\s)at (?:[\w.@-]*\/)*?([\p{L}\d_$.<>-]+(?:\/(?:0x)?[\da-f]+\.\w+)?)\(([^()]*)\)/u;
const RUNTIME =
  /^(javax?|javafx|org\.eclipse\.swt|sun|com\.sun|jdk|kotlinx?|scala|groovy|org\.jacoco|rummage\.probe)\./;
const ROLES = {
  glue: /lambda\$|\$\d+\.|\$\$Lambda|\.access\$\d|\.actionPerformed$/,
  basic: /^(java\.(lang|util)|jdk\.internal)\./,
  input: /\.process(Mouse|MouseMotion|MouseWheel|Key|Window)Event$/,
  // The loader of a warm start and the tap on uncaught exceptions only pass on the program's own calls.
  probe: /^rummage\.probe\.(?!RestartLoader\.|Errors\$Tap\.)/,
};
const REFLECTION = /^(java\.lang\.(reflect|invoke)|(sun|jdk\.internal)\.reflect|(com\.sun|jdk)\.proxy\d*)\./;
/** Below these frames lies whatever was waiting for the event, such as the code that opened a modal dialog. */
const DISPATCH =
  /^(java\.awt\.(EventQueue\.dispatchEvent|EventDispatchThread\.)|com\.sun\.glass\.ui\.gtk\.GtkApplication\.|org\.eclipse\.swt\.widgets\.Display\.readAndDispatch)/;
/** In a thread dump, the probe writes this under each call in a loop, if the thread is in a timed wait. */
const LOOP_NOTE = /^.*\n\t- in a loop$/m;

export function javaFrame(line: string): Frame | undefined {
  const [, name, place = ''] = FRAME.exec(line) ?? [];
  return name === undefined ? undefined : frameFrom({ name, place, own: !RUNTIME.test(name) }, ROLES);
}

/** The calls made for the one event, or by the one `main`, that a thread was busy with. */
function callsIn(text: string): Frame[] {
  const frames = framesIn(text, javaFrame);
  const end = frames.findIndex(
    ({ name }, index) => DISPATCH.test(name) || frames[index - 1]?.name.endsWith('.main'),
  );
  return end < 1 ? frames : frames.slice(0, end);
}

/** A timed wait ends, so the calls between it and the loop that repeats it do return. */
export function javaSample(text: string): Frame[] {
  const calls = callsIn(text);
  const returning = framesIn(text.slice(0, Math.max(text.search(LOOP_NOTE), 0)), javaFrame).length;
  // A loop below the event's own calls only opened the dialog that the event is in.
  return returning < calls.length ? calls.slice(returning) : calls;
}

export function javaThrown(message: string, stack: string): Thrown {
  const root = rootOfChain(message, stack, callsIn);
  const frames = root.frames.filter(({ name }) => !REFLECTION.test(name));
  if (root.message.includes('StackOverflowError')) return { ...root, frames, exhausted: 'stack' };
  return { ...root, frames, exhausted: root.errorType.endsWith('MemoryError') ? 'memory' : undefined };
}

/** An `Error` can leave the JDK's own classes half initialised, and a restart does not load those again. */
export function damagesJvm({ errorType = '' }: Finding): boolean {
  return /^java\..*Error$/.test(errorType);
}
