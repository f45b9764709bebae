/**
 * Runs as text, in the program's network namespace. It reads the address of a waiting inspector from
 * descriptor 3, has the hook loaded at the main script's first line, and has the inspector closed.
 */
function inject(load: NodeJS.Require, hook: string): void {
  const { Socket } = load('node:net') as typeof import('node:net');
  new Socket({ fd: 3 }).once('data', (address) => {
    const inspector = new WebSocket(String(address));
    const send = (id: number, method: string, params = {}) =>
      inspector.send(JSON.stringify({ id, method, params }));
    const expression = `require(${JSON.stringify(hook)}); setImmediate(require('node:inspector').close)`;
    inspector.onopen = () => {
      send(1, 'Debugger.enable');
      send(2, 'Runtime.runIfWaitingForDebugger');
    };
    inspector.onmessage = ({ data }) => {
      const { id, method } = JSON.parse(String(data)) as { id?: number; method?: string };
      if (method === 'Debugger.paused')
        send(3, 'Runtime.evaluate', { expression, includeCommandLineAPI: true });
      if (id === 3) process.exit();
    };
  });
}

/** With the second flag, the inspector's secret address is told to the program's output alone. */
const INSPECTOR_FLAGS = ['--inspect-brk=127.0.0.1:0', '--inspect-publish-uid=stderr'];
const BESIDE = 'ELECTRON_RUN_AS_NODE=1 NODE_OPTIONS= "$1" -e "$2" & shift 2; exec "$@" 3>&-';

export const INSPECTOR_ADDRESS = /(?<=^Debugger listening on )ws:\/\/127\.0\.0\.1:\d+\/[\w-]+(?=\n)/m;

/** A packaged program loads nothing that NODE_OPTIONS names, so its hook goes in through its inspector. */
export function withInjectedHook(command: string[], hook: string): string[] {
  const injector = `(${String(inject)})(require, ${JSON.stringify(hook)})`;
  return ['/bin/sh', '-c', BESIDE, 'sh', process.execPath, injector, ...command, ...INSPECTOR_FLAGS];
}
