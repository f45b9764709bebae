import { hash } from 'node:crypto';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ProbeHits } from '../../../model/test.ts';
import { perFile, readPlainFile } from '../binary/module-file.ts';
import type { Locate } from '../binary/locate.ts';

const HITS_FILE = 'python-hits';

/** A file has two probes for each line: the line has run, and the function that starts on it has been called. */
export const lineProbe = (line: number): number => 2 * line;
export const callProbe = (line: number): number => 2 * line + 1;

/**
 * The part of Python's start-up hook that writes each probe of the program's own files as it first fires. An
 * installed package is the program's if its command is installed too, and names the package.
 */
export const PYTHON_TRACER = `
def trace_own_code(hits):
    import atexit, contextlib, re, threading
    # Code that has long shown nothing new is let go, so that a hot loop runs at its usual speed.
    PATIENCE = 2000
    BINDINGS = re.compile('gi|cairo|dbus|wx|PyQt.|PySide.|qtpy|pkg_resources|setuptools')
    standard = os.path.dirname(os.__file__) + '/'
    files, fired, patience = {}, set(), {}

    def is_named_by_command(package):
        words = getattr(sys, 'orig_argv', [])
        if '-m' in words[:-1]:
            return words[words.index('-m') + 1].split('.')[0] == package
        try:
            with open(sys.argv[0], 'rb') as script:
                return '/bin/' in sys.argv[0] and package.encode() in re.findall(rb'\\w+', script.read())
        except (OSError, IndexError):
            return False

    def own_path(name):
        installed = re.search(r'/(?:site|dist)-packages/(\\w+)', name)
        if installed:
            is_own = not BINDINGS.fullmatch(installed[1]) and is_named_by_command(installed[1])
        else:
            is_own = not name.startswith(('<', standard, folder, '/etc/python'))
        return is_own and os.fsencode(os.path.abspath(name))

    def fire(code, probe):
        if (code.co_filename, probe) in fired:
            return False
        fired.add((code.co_filename, probe))
        # Opened each time, because a program may close descriptors that it does not know.
        with contextlib.suppress(OSError), open(hits, 'ab', buffering=0) as file:
            file.write(b'%d %s\\n' % (probe, files[code.co_filename]))
        return True

    def on_line(frame, event, argument):
        code = frame.f_code
        if event == 'line':
            patience[id(code)] = PATIENCE if fire(code, 2 * (frame.f_lineno or 0)) else patience[id(code)] - 1
        if patience[id(code)] <= 0:
            frame.f_trace = None

    def on_call(frame, event, argument):
        code = frame.f_code
        path = files.get(code.co_filename)
        if path is None:
            path = files[code.co_filename] = own_path(code.co_filename)
        if not path or patience.setdefault(id(code), PATIENCE) <= 0:
            return None
        if not code.co_name.endswith(('comp>', 'expr>', 'module>')):
            fire(code, 2 * code.co_firstlineno + 1)
        return on_line

    atexit.register(sys.settrace, None)
    threading.settrace(on_call)
    sys.settrace(on_call)

if os.path.exists(os.path.join(folder, '${HITS_FILE}')):
    trace_own_code(os.path.join(folder, '${HITS_FILE}'))
`;

const unitOf = perFile((path): Omit<ProbeHits, 'bits'> => {
  const text = readPlainFile(path).toString();
  return { id: hash('sha1', path + text), name: path, count: callProbe(text.split(/\r\n?|\n/).length) + 1 };
});

/** The coverage of one start's Python code. */
export class PythonProbes {
  readonly #file: number;
  readonly #locate: Locate;

  constructor(folder: string, locate: Locate) {
    this.#file = openSync(join(folder, HITS_FILE), 'wx+');
    this.#locate = locate;
  }

  /** The probes that have fired since the last call. */
  takeHits(): ProbeHits[] {
    const fired = readFileSync(this.#file, 'utf8').matchAll(/^(\d+) (.+)$/gm);
    return Array.from(
      Map.groupBy(fired, ([, , path = '']) => path),
      ([path, probes]) => {
        const unit = unitOf(this.#locate(path));
        const bits = Buffer.alloc(Math.ceil(unit.count / 8));
        for (const probe of probes.map(([, number]) => Number(number)).filter((each) => each < unit.count))
          bits[probe >> 3] = (bits[probe >> 3] ?? 0) | (1 << (probe & 7));
        return { ...unit, bits: bits.toString('base64') };
      },
    );
  }

  close(): void {
    closeSync(this.#file);
  }
}
