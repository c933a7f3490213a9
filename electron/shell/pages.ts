import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { protocol } from 'electron';
import { IMAGE_PATH } from '../../shared/contract/channels';
import { BUILD_FOLDER } from './paths';
import { CONTENT_SECURITY_POLICY, SCHEME } from './security';

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
};

/** Serves the built pages and the open campaign's pictures. A parsed URL's path cannot climb out of the folder. */
export function servePages(
  readImage: (id: string) => Promise<Uint8Array<ArrayBuffer> | undefined>,
): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const { pathname } = new URL(url);
    const body = pathname.startsWith(IMAGE_PATH)
      ? await readImage(pathname.slice(IMAGE_PATH.length))
      : readFileSync(join(BUILD_FOLDER, 'renderer', pathname));
    const headers = {
      'Content-Type': TYPES[extname(pathname)] ?? 'application/octet-stream',
      'Content-Security-Policy': CONTENT_SECURITY_POLICY,
    };
    return new Response(body, { status: body ? 200 : 404, headers });
  });
}
