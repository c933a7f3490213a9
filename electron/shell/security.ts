import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { app, protocol, session, type WebPreferences } from 'electron';
import { IMAGE_PATH } from '../../shared/contract/channels';
import { BUILD_FOLDER } from './paths';

const SCHEME = 'app';
export const ORIGIN = `${SCHEME}://spellclock`;

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
};

export const SAFE_PREFERENCES: WebPreferences = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  // Chromium would fetch dictionaries.
  spellcheck: false,
};

/** Has to run before the app is ready. */
export function restrictWindows(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}

/** Serves the built pages and the open campaign's pictures. A parsed URL's path cannot climb out of the folder. */
export function servePages(readImage: (id: string) => Uint8Array<ArrayBuffer> | undefined): void {
  session.defaultSession.setSpellCheckerLanguages([]);
  session.defaultSession.setPermissionRequestHandler((_contents, permission, reply) =>
    reply(permission === 'fullscreen'),
  );
  session.defaultSession.setPermissionCheckHandler(() => false);
  const network = { urls: ['*://*/*', 'ws://*/*', 'wss://*/*'] };
  session.defaultSession.webRequest.onBeforeRequest(network, (_request, reply) =>
    reply({ cancel: true }),
  );
  protocol.handle(SCHEME, ({ url }) => {
    const { pathname } = new URL(url);
    if (pathname.startsWith(IMAGE_PATH)) {
      const bytes = readImage(pathname.slice(IMAGE_PATH.length));
      return new Response(bytes, {
        status: bytes ? 200 : 404,
        headers: { 'Content-Type': 'application/octet-stream' },
      });
    }
    const headers = {
      'Content-Type': TYPES[extname(pathname)] ?? '',
      'Content-Security-Policy': CONTENT_SECURITY_POLICY,
    };
    return new Response(readFileSync(join(BUILD_FOLDER, 'renderer', pathname)), { headers });
  });
}
