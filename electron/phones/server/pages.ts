import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { getCookie } from 'hono/cookie';
import { secureHeaders } from 'hono/secure-headers';
import { getMimeType } from 'hono/utils/mime';
import { IMAGE_PATH } from '../../../shared/app/contract/channels';
import { SEAT_COOKIE } from '../../../shared/app/contract/phones';
import type { Receiver } from '../carrier';

const [NONE, SELF] = [["'none'"], ["'self'"]];
/** A built file's name holds its hash. */
const FOR_GOOD = 'private, max-age=31536000, immutable';

/** The page, which holds nothing of any campaign, and the pictures that a seat may have. */
export function pages(
  origin: string,
  files: ReadonlyMap<string, Buffer<ArrayBuffer>>,
  readImage: Receiver['readImage'],
): Hono {
  const headers = secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: NONE,
      scriptSrc: SELF,
      styleSrc: SELF,
      fontSrc: SELF,
      imgSrc: SELF,
      connectSrc: [origin.replace('http', 'ws')],
      baseUri: NONE,
      formAction: NONE,
      frameAncestors: NONE,
    },
    // These three mean nothing over plain HTTP, and browsers complain of them.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  return new Hono()
    .use(headers)
    .get(`${IMAGE_PATH}:id`, async (context) => {
      const bytes = await readImage(getCookie(context, SEAT_COOKIE) ?? '', context.req.param('id'));
      if (!bytes) return context.notFound();
      const type = { 'Content-Type': 'application/octet-stream' };
      return context.body(new Uint8Array(bytes), 200, {
        ...type,
        'Cache-Control': 'private, no-cache',
      });
    })
    .get('*', compress(), (context) => {
      const { path } = context.req;
      const file = files.get(path);
      if (!file) return context.notFound();
      return context.body(file, 200, {
        'Content-Type': getMimeType(path) ?? 'text/html; charset=utf-8',
        'Cache-Control': path === '/' ? 'no-store' : FOR_GOOD,
      });
    });
}
