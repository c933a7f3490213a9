import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { app, net, protocol, session, type WebPreferences } from 'electron';

const SCHEME = 'app';
export const ORIGIN = `${SCHEME}://spellclock`;

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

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
    { scheme: SCHEME, privileges: { standard: true, secure: true } },
  ]);
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}

/** Serves the built pages and nothing else. A parsed URL's path cannot climb out of the folder. */
export function servePages(folder: string): void {
  session.defaultSession.setSpellCheckerLanguages([]);
  session.defaultSession.setPermissionRequestHandler((_contents, _permission, reply) =>
    reply(false),
  );
  session.defaultSession.setPermissionCheckHandler(() => false);
  protocol.handle(SCHEME, async ({ url }) => {
    const file = await net.fetch(pathToFileURL(join(folder, new URL(url).pathname)).href);
    const headers = new Headers(file.headers);
    headers.set('Content-Security-Policy', CONTENT_SECURITY_POLICY);
    return new Response(file.body, { headers });
  });
}
