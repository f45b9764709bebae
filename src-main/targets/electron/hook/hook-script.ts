import type { HookSettings } from '../protocol/messages.ts';
import { serveWorker } from './serve-worker.ts';
import { watchWindows } from './watch-windows.ts';

/** Runs as text, in every Node process behind the command. Calls `start` just before a main script runs. */
function beforeMainScript(load: NodeJS.Require, start: () => void): void {
  if (Reflect.get(process, 'type') !== 'browser') return;
  const modules = load('node:module') as { _load: (...given: unknown[]) => unknown };
  const { _load: original } = modules;
  let hasStarted = false;
  const startOnce = () => {
    if (hasStarted) return;
    hasStarted = true;
    start();
  };
  // Electron's own modules are not there yet. It loads a CommonJS main script at once, and any other later.
  modules._load = function (this: unknown, ...given: unknown[]) {
    const [request, , isMain] = given;
    if (request === 'electron' || (isMain && !String(request).startsWith('electron/'))) startOnce();
    return original.apply(this, given);
  };
  process.nextTick(startOnce);
}

/** One CommonJS file that any release of Electron can load, wherever Rummage is installed. */
export function hookScript(settings: HookSettings): string {
  const start = `() => (${String(serveWorker)})(require, ${JSON.stringify(settings)}, ${String(watchWindows)})`;
  return `(${String(beforeMainScript)})(require, ${start});`;
}
