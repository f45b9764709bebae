import type { HookSettings, Message } from '../protocol/messages.ts';
import type { watchWindows } from './watch-windows.ts';

/**
 * Runs in the program's main process, as text: it may use nothing from outside its own body.
 * It passes the DevTools protocol between the worker's socket and every page, so no port is open.
 */
export function serveWorker(load: NodeJS.Require, settings: HookSettings, watch: typeof watchWindows): void {
  const electron = load('electron') as typeof import('electron');
  const fs = load('node:fs') as typeof import('node:fs');
  const inspector = load('node:inspector') as typeof import('node:inspector');
  const { inspect } = load('node:util') as typeof import('node:util');
  const { createInterface } = load('node:readline') as typeof import('node:readline');
  const socket = (load('node:net') as typeof import('node:net')).connect(settings.socket).unref();
  const { app, shell, webContents } = electron;
  const describeWindows = watch(electron);
  const main = new inspector.Session();

  const send = (message: Message) => socket.write(`${JSON.stringify(message)}\n`);
  const ignore = () => undefined;

  const timers = () => process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length;

  function roots(): string[] {
    const manifest = `${app.getAppPath()}/package.json`;
    const real = fs.existsSync(manifest) ? [fs.realpathSync(manifest).replace(/\/[^/]*$/, '')] : [];
    return [app.getAppPath(), ...real];
  }

  /** The program's own ways of reading know its archives and its URL schemes. */
  async function read(url: URL, contents: Electron.WebContents | undefined): Promise<string> {
    if (url.protocol === 'file:') return fs.promises.readFile(url, 'utf8');
    const response = await contents?.session.fetch(url.href, { redirect: 'error' });
    return response?.ok ? response.text() : '';
  }

  async function perform({ contents: id, frame, method = '', params }: Message): Promise<unknown> {
    const contents = id === 0 ? undefined : webContents.fromId(id);
    if (method === 'Rummage.state') return { ...describeWindows(), roots: roots(), timers: timers() };
    if (method === 'Rummage.read') return read(new URL((params as { url: string }).url), contents);
    if (id !== 0) return contents?.debugger.sendCommand(method, params, frame);
    return new Promise((resolve) => main.post(method, params, (_error, result) => resolve(result)));
  }

  function attach(contents: Electron.WebContents): void {
    const { id } = contents;
    contents.once('destroyed', () => send({ contents: id, method: 'Rummage.closed' }));
    contents.on('render-process-gone', (_event, params) =>
      send({ contents: id, method: 'Rummage.lost', params }),
    );
    // The rest are the developer tools and their extensions.
    if (!['window', 'browserView', 'webview'].includes(contents.getType())) return;
    // Docked tools would shrink the page, and are not under test.
    Object.assign(contents, { openDevTools: ignore, toggleDevTools: ignore, inspectElement: ignore });
    contents.debugger.on('message', (_event, method, params: object, frame) =>
      send({ contents: id, frame: frame || undefined, method, params }),
    );
    contents.debugger.attach();
    for (const [method, params] of settings.opening.page)
      contents.debugger.sendCommand(method, params).catch(ignore);
  }

  function report(thrown: unknown): void {
    const text = thrown instanceof Error && thrown.stack ? thrown.stack : inspect(thrown);
    send({ contents: 0, method: 'Rummage.thrown', params: { text } });
  }

  createInterface({ input: socket })
    .on('error', ignore)
    .on('line', (line) => {
      const request = JSON.parse(line) as Message;
      void perform(request)
        .catch(ignore)
        .then((result) => send({ id: request.id, contents: request.contents, result }));
    });
  main.connect();
  main.on('Debugger.scriptParsed', ({ method, params }) => {
    if (/^(file:|\/)/.test(params.url) && !params.url.endsWith(__filename))
      send({ contents: 0, method, params });
  });
  for (const [method, params] of settings.opening.main) main.post(method, params);
  process.on('uncaughtException', report);
  process.on('unhandledRejection', report);
  app.on('web-contents-created', (_event, contents) => attach(contents));

  // Menus tell where they are only to a screen reader. Newer releases can leave pages out of that.
  if ('setAccessibilitySupportFeatures' in app)
    app.once('ready', () => app.setAccessibilitySupportFeatures(['nativeAPIs']));
  else electron.app.commandLine.appendSwitch('force-renderer-accessibility', 'basic');
  // The private display has no GPU, and Chromium would start several processes to find that out.
  for (const name of ['disable-gpu', 'enable-unsafe-swiftshader']) app.commandLine.appendSwitch(name);
  // A browser or a file manager would open over the program, and is not under test.
  Object.assign(shell, {
    openExternal: () => Promise.resolve(),
    openPath: () => Promise.resolve(''),
    showItemInFolder: ignore,
  });
}
