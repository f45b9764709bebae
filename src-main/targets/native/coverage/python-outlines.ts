import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Outline } from './outline.ts';
import { callProbe, lineProbe } from './python-probes.ts';

/** Compiles the files and runs none of them. */
const OUTLINER = `import dis, inspect, json, sys

def codes_in(code):
    yield code
    for constant in filter(inspect.iscode, code.co_consts):
        yield from codes_in(constant)

def outline(path):
    try:
        with open(path, 'rb') as file:
            codes = list(codes_in(compile(file.read(), path, 'exec')))
    except (OSError, SyntaxError, ValueError):
        codes = []
    functions = [code for code in codes
                 if code.co_flags & inspect.CO_NEWLOCALS and not code.co_name.endswith(('comp>', 'expr>'))]
    return {
        'functions': [[getattr(code, 'co_qualname', code.co_name), code.co_firstlineno] for code in functions],
        'lines': list({line for code in codes for _, line in dis.findlinestarts(code) if line}),
    }

json.dump([outline(path) for path in sys.argv[1:]], sys.stdout)
`;

/** One for each file. That of a file which the system's Python cannot read is empty. */
export async function pythonOutlines(files: string[]): Promise<Outline[]> {
  if (files.length === 0) return [];
  const { stdout } = await promisify(execFile)('python3', ['-I', '-S', '-c', OUTLINER, ...files], {
    maxBuffer: Infinity,
  });
  const answers = JSON.parse(stdout) as { functions: [string, number][]; lines: number[] }[];
  return files.map((file, index) => {
    const { functions = [], lines = [] } = answers[index] ?? {};
    return {
      functions: functions.map(([name, line]) => ({ probe: callProbe(line), file, line, name })),
      lines: lines.map((line) => ({ probe: lineProbe(line), file, line })),
    };
  });
}
