import { delimiter, join } from 'node:path';
import type { Sandbox } from '../../desktop/sandbox.ts';
import { UNCAUGHT_NOTE } from '../../stacks/python.ts';
import { writeChannelFile } from './channel-file.ts';

/**
 * Python prints a caught exception and an uncaught one alike. This only listens: to replace `sys.excepthook` would
 * keep PyQt from aborting, and the program may set its own. It then makes way for the system's own start-up module.
 */
const SITE_CUSTOMIZE = `import os, sys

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

sys.path.remove(os.path.dirname(__file__))
this_module = sys.modules.pop('sitecustomize')
try:
    import sitecustomize
except ImportError:
    sys.modules['sitecustomize'] = this_module
`;

/** The variable that makes a Python program say which of its exceptions nothing caught. */
export function pythonHook(sandbox: Sandbox, environment: Record<string, string>): { PYTHONPATH: string } {
  writeChannelFile(sandbox, 'python/sitecustomize.py', SITE_CUSTOMIZE);
  const folders = [join(sandbox.inside.channel, 'python'), environment.PYTHONPATH ?? process.env.PYTHONPATH];
  return { PYTHONPATH: folders.filter(Boolean).join(delimiter) };
}
