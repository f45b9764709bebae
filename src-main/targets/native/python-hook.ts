import { writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Sandbox } from '../../desktop/sandbox.ts';
import { UNCAUGHT_NOTE } from '../../stacks/python.ts';
import { PYTHON_TRACER } from './coverage/python-probes.ts';

/**
 * Python prints a caught exception and an uncaught one alike. This only listens: to replace `sys.excepthook` would
 * keep PyQt from aborting, and the program may set its own. It then makes way for the system's own start-up module.
 */
const SITE_CUSTOMIZE = `import _signal, faulthandler, os, sys

folder = os.path.dirname(__file__)

def note_uncaught(event, arguments):
    if event != 'sys.excepthook' or issubclass(arguments[1], (SystemExit, KeyboardInterrupt)):
        return
    text = '${UNCAUGHT_NOTE}\\n'
    if arguments[0] is not sys.__excepthook__ or sys.stderr is not sys.__stderr__:
        import traceback
        text += ''.join(traceback.format_exception(*arguments[1:]))
    os.write(2, text.encode(errors='replace'))

if hasattr(sys, 'addaudithook'):
    sys.addaudithook(note_uncaught)

# The native probe calls this handler after each stack of its own.
stacks = os.open(os.path.join(folder, 'stacks'), os.O_WRONLY | os.O_APPEND)
faulthandler.register(_signal.SIGRTMAX, stacks, all_threads=False)

${PYTHON_TRACER}
sys.path.remove(folder)
this_module = sys.modules.pop('sitecustomize')
try:
    import sitecustomize
except ImportError:
    sys.modules['sitecustomize'] = this_module
`;

/** Writes the hook into the probe's `folder` of the channel, and gives the variable that makes Python load it. */
export function pythonHook(
  sandbox: Sandbox,
  folder: string,
  given: Record<string, string>,
): { PYTHONPATH: string } {
  writeFileSync(join(sandbox.outside.channel, folder, 'sitecustomize.py'), SITE_CUSTOMIZE);
  const folders = [join(sandbox.inside.channel, folder), given.PYTHONPATH ?? process.env.PYTHONPATH];
  return { PYTHONPATH: folders.filter(Boolean).join(delimiter) };
}
