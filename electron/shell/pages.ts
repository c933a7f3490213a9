import { existsSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import type { Session } from 'electron';
import { IMAGE_PATH } from '../../shared/app/contract/channels';
import { BUILD_FOLDER } from './paths';
import { CONTENT_SECURITY_POLICY, SCHEME } from './security';

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
};

interface Page {
  statusCode: number;
  mimeType: string;
  headers: Record<string, string>;
  data: Buffer<ArrayBuffer>;
}

/** A parsed URL's path cannot climb out of the folder. */
function readPage(pathname: string): Buffer | undefined {
  const path = join(BUILD_FOLDER, 'renderer', pathname);
  return extname(path) in TYPES && existsSync(path) ? readFileSync(path) : undefined;
}

/** Serves the built pages, and the pictures that a session's windows may have. */
export function servePages(
  { protocol }: Session,
  readImage: (id: string) => Promise<Uint8Array | undefined>,
): void {
  async function answer(url: string): Promise<Page> {
    const { pathname } = new URL(url);
    const body = pathname.startsWith(IMAGE_PATH)
      ? await readImage(pathname.slice(IMAGE_PATH.length)).catch(() => undefined)
      : readPage(pathname);
    return {
      statusCode: body ? 200 : 404,
      mimeType: TYPES[extname(pathname)] ?? 'application/octet-stream',
      headers: { 'Content-Security-Policy': CONTENT_SECURITY_POLICY },
      data: Buffer.from(body ?? []),
    };
  }

  // It is deprecated, but `protocol.handle` loads all of Node's `fetch` before it answers.
  if (typeof protocol.registerBufferProtocol === 'function') {
    protocol.registerBufferProtocol(SCHEME, async ({ url }, respond) => respond(await answer(url)));
    return;
  }
  protocol.handle(SCHEME, async ({ url }) => {
    const { data, statusCode: status, mimeType, headers } = await answer(url);
    return new Response(data, { status, headers: { ...headers, 'Content-Type': mimeType } });
  });
}
