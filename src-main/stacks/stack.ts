import type { Finding } from '../model/finding.ts';

/** One call in a stack of Java, JavaScript, Python or a sanitizer. */
export interface Frame {
  /** Such as `demo.Editor$3.actionPerformed`, or `editor.py:save` where names alone say too little. */
  name: string;
  /** The file and line. It holds for one build only. */
  place: string;
  /** Whether it is the program's code rather than its runtime's. */
  own: boolean;
}

/** The first exception of a chain, with the calls that led to it, innermost first. */
export interface Thrown {
  type: string;
  frames: Frame[];
}

export const PROBE_PACKAGE = 'rummage.probe.';

const JAVA_FRAME = /(?:^|\s)at (?:[\w.@-]*\/)*?([\p{L}\d_$.<>-]+(?:\/(?:0x)?[\da-f]+\.\w+)?)\(([^()]*)\)/u;
const SCRIPT_FRAME = /(?:^|\s)at (?:async )?(?:([^()]+) \()?(?:.*[/\\])?([^/\\()]+):(\d+):\d+\)?$/;
const PYTHON_FRAME = /^\s+File "(?:.*\/)?([^"/]+)", line (\d+), in (.+)$/;
const NATIVE_FRAME = /^\s*#\d+ +0x[\da-f]+ +(?:in (.+?) )?\(?(?:\S*\/)?([^\s/()]+)\)?(?: \(BuildId.*)?$/;

const JAVA_RUNTIME = /^(javax?|sun|com\.sun|jdk|kotlinx?|scala|groovy|org\.jacoco|rummage\.probe)\./;
const SCRIPT_RUNTIME = /\bnode:|node_modules|\bjs2c\b/;
const PYTHON_RUNTIME = /\/lib\/python[\d.]*\/(?!(dist|site)-packages)|\/gi\/|<frozen /;
const NATIVE_RUNTIME = /sanitizer|\b__?[a-z]+san|__interceptor|\blib(c|stdc|g[a-z]*|Qt\w+)[.+-]|sysdeps/;

/** Below these frames lies whatever was waiting for the event, such as the code that opened a modal dialog. */
const DISPATCH = /^java\.awt\.(EventQueue\.dispatchEvent|EventDispatchThread\.)/;

export function frameOf(line: string): Frame | undefined {
  const java = JAVA_FRAME.exec(line);
  if (java) {
    const [, name = '', place = ''] = java;
    return { name, place, own: !JAVA_RUNTIME.test(name) };
  }
  const script = SCRIPT_FRAME.exec(line);
  if (script) {
    const [, name = '<anonymous>', file = '', row = ''] = script;
    return { name: `${file}:${name}`, place: `${file}:${row}`, own: !SCRIPT_RUNTIME.test(line) };
  }
  const python = PYTHON_FRAME.exec(line);
  if (python) {
    const [, file = '', row = '', name = ''] = python;
    return { name: `${file}:${name}`, place: `${file}:${row}`, own: !PYTHON_RUNTIME.test(line) };
  }
  const native = NATIVE_FRAME.exec(line);
  if (!native) return undefined;
  const [, name, place = ''] = native;
  return { name: name ?? place.replace(/\+.*/, ''), place, own: !NATIVE_RUNTIME.test(line) };
}

/** The calls made for the one event, or by the one `main`, that a thread was busy with. */
function framesOf(section: string): Frame[] {
  const frames = section.split('\n').flatMap((line) => frameOf(line) ?? []);
  const end = frames.findIndex(
    ({ name }, index) => DISPATCH.test(name) || frames[index - 1]?.name.endsWith('.main'),
  );
  return end < 1 ? frames : frames.slice(0, end);
}

function typeIn(header: string): string {
  return /^(?:Exception in thread ".*?" |Uncaught (?:\(in promise\) )?)?([^\s:]*)/.exec(header)?.[1] ?? '';
}

export function rootCause(message: string, stack: string): Thrown {
  if (stack.startsWith('Traceback')) return { type: typeIn(message), frames: framesOf(stack).reverse() };
  const sanitized = /Sanitizer: ([\w-]+)/.exec(message)?.[1];
  // A sanitizer goes on to say where the memory was allocated and freed.
  if (sanitized) return { type: sanitized, frames: framesOf(stack.split(/\n\s*\n(?=\S)/)[0] ?? '') };

  const [outermost = '', ...causes] = stack.split(/^Caused by: /m);
  const chain = [outermost, ...causes].map((section, index) => ({
    type: typeIn(index === 0 ? message : section),
    frames: framesOf(section.split(/^\s+Suppressed: /m)[0] ?? ''),
  }));
  // Java leaves out the frames that a cause shares with its wrapper, which may be all of the program's.
  return chain.reduce((wrapper, cause) => ({
    type: cause.type,
    frames: cause.frames.some(({ own }) => own) ? cause.frames : [...cause.frames, ...wrapper.frames],
  }));
}

/**
 * A thread dump starts with one or more samples of the frozen thread, a paragraph each. The calls
 * that they all share never returned.
 */
export function frozenFrames(dump: string): { shared: Frame[]; samples: number } {
  const paragraphs = dump.split(/\n\s*\n/);
  const thread = (paragraph = '') => /^"[^"]*"/.exec(paragraph)?.[0];
  const samples = paragraphs
    .filter((paragraph, index) => index === 0 || (thread(paragraph) ?? '') === thread(paragraphs[0]))
    .map((paragraph) => framesOf(paragraph).reverse());
  const [first = []] = samples;
  const parting = first.findIndex(({ name }, depth) => samples.some((other) => other[depth]?.name !== name));
  return { shared: (parting < 0 ? first : first.slice(0, parting)).reverse(), samples: samples.length };
}

/** The calls that led to a finding, innermost first. */
export function callsBehind({ kind, message, stack }: Finding): Frame[] {
  return kind === 'hang' ? frozenFrames(stack).shared : rootCause(message, stack).frames;
}
