import type { Finding, Frame } from '../model/finding.ts';
import { type Thrown, frameFrom, framesIn, typeIn } from './runtime.ts';

const FRAME = /^\s+File "(?:.*\/)?([^"/]+)", line (\d+), in (.+)$/;
const RUNTIME = /\/lib\/python[\d.]*\/(?!(dist|site)-packages)|\/gi\/|<frozen |\/sitecustomize\.py/;
const ROLES = { glue: /<lambda>/ };
const EXHAUSTED = new Map<string, Finding['exhausted']>([
  ['RecursionError', 'stack'],
  ['MemoryError', 'memory'],
]);

/** The line that Python's start-up hook prints before the traceback of an exception that nothing caught. */
export const UNCAUGHT_NOTE = 'Uncaught Python exception:';

/** Whether a file is Python's own or a toolkit's binding. */
export function isPythonLibrary(file: string): boolean {
  return RUNTIME.test(file);
}

export function pythonFrame(line: string): Frame | undefined {
  const [, file, row = '', name = ''] = FRAME.exec(line) ?? [];
  if (file === undefined) return undefined;
  return frameFrom({ name: `${file}:${name}`, place: `${file}:${row}`, own: !isPythonLibrary(line) }, ROLES);
}

export function pythonThrown(message: string, stack: string): Thrown {
  const errorType = typeIn(message);
  const frames = framesIn(stack, pythonFrame).reverse();
  return { message, errorType, frames, exhausted: EXHAUSTED.get(errorType) };
}
