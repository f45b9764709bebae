import { readFile } from 'node:fs/promises';
import { extname, join, posix } from 'node:path';
import { app, protocol, session, type IpcMainEvent, type WebPreferences } from 'electron';
import { builtFile } from '../../installation.ts';

const SCHEME = 'rummage';
const ORIGIN = `${SCHEME}://studio`;
export const PAGE_URL = `${ORIGIN}/index.html`;

export const WEB_PREFERENCES: WebPreferences = {
  preload: builtFile('studio/preload.cjs'),
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  // Its dictionaries would be downloaded.
  spellcheck: false,
};

const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  // Monaco writes its theme into style elements and its layout into style attributes.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const MEDIA_TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.ttf': 'font/ttf',
  '.woff2': 'font/woff2',
};

/** Holds every page to the studio's own files: no network, navigation, new windows or permissions. */
export function secureApp(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-frame-navigate', refuse);
    contents.on('will-attach-webview', refuse);
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
  app.once('ready', () => {
    const { defaultSession } = session;
    protocol.handle(SCHEME, serve);
    defaultSession.setPermissionCheckHandler(() => false);
    defaultSession.setPermissionRequestHandler((_contents, _permission, grant) => {
      grant(false);
    });
    defaultSession.webRequest.onBeforeRequest(({ url }, answer) => {
      answer({ cancel: !url.startsWith(`${ORIGIN}/`) && !url.startsWith('devtools://') });
    });
    defaultSession.on('will-download', refuse);
  });
}

export function isFromPage({ sender, senderFrame }: IpcMainEvent): boolean {
  return senderFrame === sender.mainFrame && senderFrame.origin === ORIGIN;
}

function refuse(event: { preventDefault(): void }): void {
  event.preventDefault();
}

async function serve(request: Request): Promise<Response> {
  // A normalised absolute path has no `..` left to climb out with.
  const file = join(builtFile('studio'), posix.normalize(new URL(request.url).pathname));
  const type = MEDIA_TYPES[extname(file)];
  const body = await readFile(file).catch(() => undefined);
  if (!type || !body) return new Response(null, { status: 404 });
  return new Response(body, {
    headers: {
      'Content-Type': type,
      'Content-Security-Policy': CONTENT_POLICY,
      'X-Content-Type-Options': 'nosniff',
    },
  });
}
