import { anyOf } from '../model/any-of.ts';
import type { Finding, Frame, FrameRole } from '../model/finding.ts';
import { type Thrown, frameFrom, framesIn, typeIn } from './runtime.ts';

const SANITIZER_FRAME = /^\s*#\d+ +0x[\da-f]+ +(?:in (.+?) )?\(?(?:\S*\/)?([^\s/()]+)\)?(?: \(BuildId.*)?$/;
const SANITIZER_RUNTIME = /sanitizer|\b__?[a-z]+san|__interceptor|\blib(c|stdc|g[a-z]*|Qt\w+)[.+-]|sysdeps/;
const PROBE_FRAME = /^ {2}#\d+ (.+?)(?: at (?:.*\/)?([^/]+:\d+))? \[(library )?([^[\]]+)\]$/;
const PROBE_HEAD = /^".*" (?:received (SIG\w+)|does not answer|logged this)/m;
/** The probe stops here, and only a runaway recursion goes this deep. */
const MOST_FRAMES = 256;

/** Below these frames lies whatever was waiting for the event, such as `main` or the code that opened a dialog. */
const EVENT_LOOP =
  /^(g_main_context_(dispatch|iterat)|g_main_loop_run|QEventLoop::exec|QEventDispatcher\w+::processEvents|Fl::wait|XtAppMainLoop)/;
/** What lies above these only prints a critical, though it may be a handler of the program's own. */
const LOGGER = /^(g_logv?|g_log_structured\w*|QMessageLogger::critical)$/;
/** Each is looked for in a frame's name and module. */
const ROLES: Partial<Record<FrameRole, RegExp>> = {
  glue: /qt_(static_)?metacall|\{lambda|<(lambda|module)>|::(notify|event|operator\(\)) |^main /,
  guard: /(^|::|\.py:)(assert\w*|fail|fatal|crash|panic|die|abort|x[mcre]+alloc) /,
  basic: / lib(c|m|ffi|stdc\+\+|gcc_s|glib|gobject)$/,
  input: anyOf(
    /^gtk_(propagate_event|event_controller_handle_event|menu_shell_activate_item|window_(activate_key|propagate_key_event)) /,
    /^QGuiApplicationPrivate::process(Mouse|Key|Wheel)Event |^QShortcutMap::dispatchEvent /,
  ),
  probe: / libatk-bridge$|^(AtSpiAdaptor|QSpiAccessibleBridge|QAccessible(?!Event|\w+Event)\w*)::/,
  nameless: /@0x|<lambda>/,
};

/** One call in a stack that the native probe recorded. */
export interface NativeCall {
  /** Without a symbol, the module and the function's offset in it, such as `editor@0x12f0`. */
  name: string;
  /** `file:line`. */
  source?: string | undefined;
  /** The file and the instruction's offset, such as `editor+0x1317`, or `Python`. */
  binary: string;
  own: boolean;
}

/** A file's name without what a new version changes. */
export function moduleName(path: string): string {
  return path.replace(/^.*\//, '').replace(/(-[\d.]+)?(\.cpython[^.]*)?\.so(\.\d+)*$/, '');
}

/** The text that the functions below read. */
export function nativeStack(thread: string, happening: string, calls: NativeCall[]): string {
  const lines = calls.map(
    ({ name, source, binary, own }, depth) =>
      `  #${depth} ${name}${source ? ` at ${source}` : ''} [${own ? '' : 'library '}${binary}]`,
  );
  return [`"${thread}" ${happening}`, ...lines].join('\n');
}

/** Without its parameters, and without the suffix that an optimiser gives to a part or a copy of it. */
function plainName(symbol: string): string {
  return symbol
    .replace(/ \[clone .*|\.(cold|part|isra|constprop|lto_priv|llvm)(\.\w+)*$/, '')
    .replace(/(?<!operator)\((?:[^()]|\([^()]*\))*\)( const)?( &+)?$/, '');
}

function probeFrame(line: string): Frame | undefined {
  const [, symbol, source, library, binary = ''] = PROBE_FRAME.exec(line) ?? [];
  if (symbol === undefined) return undefined;
  const name = plainName(symbol);
  const file = binary.replace(/\+0x.*/, '');
  const module = moduleName(file);
  // The C library's names depend on the processor, and on whether its symbols are installed.
  const stableName = module === 'libc' ? module : name.replace(/@0x.*|#\d+(?=\})/g, '');
  return {
    name,
    stableName,
    owner: stableName.replace(/::[^:]*$/, ''),
    // One fault, such as a freed object, trips one instruction of a function today and its neighbour tomorrow.
    place: source ?? file,
    own: library === undefined,
    roles: Object.entries(ROLES)
      .filter(([, pattern]) => pattern.test(`${name} ${module}`))
      .map(([role]) => role as FrameRole),
  };
}

function sanitizerFrame(line: string): Frame | undefined {
  const [, name, place] = SANITIZER_FRAME.exec(line) ?? [];
  if (place === undefined) return undefined;
  return frameFrom({ name: name ?? place.replace(/\+.*/, ''), place, own: !SANITIZER_RUNTIME.test(line) });
}

export function nativeFrame(line: string): Frame | undefined {
  return probeFrame(line) ?? sanitizerFrame(line);
}

/** The calls made for the one event that a thread was busy with. */
export function nativeSample(text: string): Frame[] {
  const frames = framesIn(text, nativeFrame);
  const end = PROBE_HEAD.test(text) ? frames.findIndex(({ name }) => EVENT_LOOP.test(name)) : -1;
  return end < 1 ? frames : frames.slice(0, end);
}

export function nativeThrown(message: string, stack: string): Thrown {
  const signal = PROBE_HEAD.exec(stack)?.[1];
  const errorType = signal ?? /Sanitizer: ([\w-]+)/.exec(message)?.[1] ?? typeIn(message);
  // A sanitizer goes on to say where the memory was allocated and freed.
  const calls = nativeSample(stack.split(/\n\s*\n(?=\S)/)[0] ?? '');
  const frames = signal ? calls : calls.slice(calls.findLastIndex(({ name }) => LOGGER.test(name)) + 1);
  // Some of the recorded frames are those of signal handlers.
  const overflowed =
    errorType === 'stack-overflow' || (signal === 'SIGSEGV' && frames.length > 0.9 * MOST_FRAMES);
  return { message, errorType, frames, exhausted: overflowed ? 'stack' : undefined };
}

/** A finding as it is without the native probe. Nothing, if the probe added nothing to it. */
export function withoutNativeStack(finding: Finding): Finding | undefined {
  const start = finding.stack.search(PROBE_HEAD);
  return start < 0 ? undefined : { ...finding, stack: finding.stack.slice(0, start).trimEnd(), frames: [] };
}
