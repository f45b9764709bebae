import { basename } from 'node:path';
import { moduleName, type NativeCall } from '../../stacks/native.ts';
import { isPythonLibrary } from '../../stacks/python.ts';
import { placesOf, type SourcePlace } from './binary/elfutils.ts';
import type { Locate } from './binary/locate.ts';
import { perFile, readElf, readPlainFile } from './binary/module-file.ts';
import { isOwnModule } from './binary/own-modules.ts';
import { PROBE_FILE } from './binary/probe-file.ts';
import type { PythonCall, StackRecord } from './stack-records.ts';

/** Code from a library's headers is compiled into the program. */
const FROM_HEADERS = /^(\S+ )?(std|__gnu_cxx|boost|QtPrivate)::|^Q[A-Z][a-z]\w*<|^_start$/;
const INTERPRETER = /^(lib)?python/;
const EVENT_LOOP = /\b(main|mainloop|MainLoop|run|exec_?|ShowModal|\w*iteration\w*|processEvents)\(/;

const placesIn = perFile(() => new Map<number, SourcePlace[]>());
const functionsIn = perFile((path) => readElf(path).functionStarts());

function nativeCalls({ calls, executable }: StackRecord, locate: Locate): NativeCall[] {
  const located = calls
    .filter(({ module }) => basename(module) !== basename(PROBE_FILE))
    .map(({ module, offset }) => ({ path: locate(module), offset }));
  for (const [path, inModule] of Map.groupBy(located, (call) => call.path)) {
    const known = placesIn(path);
    const fresh = [...new Set(inModule.map(({ offset }) => offset))].filter((offset) => !known.has(offset));
    const places = fresh.length > 0 && functionsIn(path).length > 0 ? placesOf(path, fresh) : [];
    for (const [index, offset] of fresh.entries()) known.set(offset, places[index] ?? [{}]);
  }
  const program = locate(executable);
  return located.flatMap(({ path, offset }) => {
    const start = functionsIn(path).findLast((each) => each <= offset) ?? offset;
    return (placesIn(path).get(offset) ?? []).map(({ name, source }) => ({
      name: name ?? `${moduleName(path)}@0x${start.toString(16)}`,
      source,
      binary: `${basename(path)}+0x${offset.toString(16)}`,
      own:
        isOwnModule(path, program) && !FROM_HEADERS.test(name ?? '') && !source?.startsWith('/usr/include/'),
    }));
  });
}

/** Python's frames do not show where an event loop lies between them, but the line that calls the loop does. */
function sinceEventLoop(calls: PythonCall[], locate: Locate): PythonCall[] {
  const handler = calls.findIndex(({ file }) => !isPythonLibrary(file));
  const loop = calls.findIndex(({ file, line }, index) => {
    const inner = calls[index - 1];
    const callee = EVENT_LOOP.exec(readPlainFile(locate(file)).toString().split('\n')[line - 1] ?? '')?.[1];
    return index > handler && callee && inner && (callee !== inner.name || isPythonLibrary(inner.file));
  });
  return loop < 0 ? calls : calls.slice(0, loop);
}

/** The calls of a record, by name. Python's take the place of the interpreter's. */
export function nameCalls(record: StackRecord, locate: Locate): NativeCall[] {
  const native = nativeCalls(record, locate);
  const python = sinceEventLoop(record.pythonCalls, locate).map(({ file, line, name }) => ({
    name: `${basename(file)}:${name}`,
    source: `${file}:${line}`,
    binary: 'Python',
    own: !isPythonLibrary(file),
  }));
  if (python.length === 0) return native;
  const isInterpreter = ({ binary }: NativeCall) => INTERPRETER.test(binary);
  const first = Math.max(0, native.findIndex(isInterpreter));
  return [
    ...native.slice(0, first),
    ...python,
    ...native.slice(first).filter((call) => !isInterpreter(call)),
  ];
}
