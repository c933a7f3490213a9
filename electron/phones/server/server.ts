import { createServer, type IncomingMessage, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { type Address, SOCKET_PATH } from '../../../shared/app/contract/phones';
import type { Carrier, Receiver } from '../carrier';
import {
  MOST_CONNECTIONS,
  MOST_CONNECTIONS_OF_ONE,
  PATIENCE_MILLISECONDS,
  requestLimiter,
  Tally,
} from './limits';
import { pages } from './pages';
import { Sockets } from './sockets';

const [FORBIDDEN, TOO_MANY] = [403, 429];

function capConnections(server: Server): void {
  const tally = new Tally(MOST_CONNECTIONS, MOST_CONNECTIONS_OF_ONE);
  server.on('connection', (socket) => {
    const address = socket.remoteAddress ?? '';
    if (tally.hasRoomFor(address)) socket.on('close', tally.add(address));
    else socket.destroy();
  });
}

export function carrier(core: Receiver, files: ReadonlyMap<string, Buffer<ArrayBuffer>>): Carrier {
  const sockets = new Sockets(core);
  const mayRequest = requestLimiter();

  function serve(server: Server, { host, origin }: URL): void {
    /** A page of another site could name this machine by its own host, or call it from a script. */
    const refusalOf = (
      { headers, socket }: IncomingMessage,
      needsOrigin: boolean,
    ): number | null => {
      const isOwnOrigin = headers.origin === undefined ? !needsOrigin : headers.origin === origin;
      if (!mayRequest(socket.remoteAddress ?? '')) return TOO_MANY;
      return headers.host === host && isOwnOrigin ? null : FORBIDDEN;
    };
    const answer = getRequestListener(pages(origin, files, core.readImage).fetch);
    server.on('request', (request, response) => {
      const status = refusalOf(request, false);
      if (status) response.writeHead(status, { Connection: 'close' }).end();
      else void answer(request, response);
    });
    server.on('upgrade', (request, stream, head) => {
      const isFull = !sockets.tally.hasRoomFor(request.socket.remoteAddress ?? '');
      const status =
        refusalOf(request, true) ??
        (request.url === SOCKET_PATH ? null : FORBIDDEN) ??
        (isFull ? TOO_MANY : null);
      if (!status) return sockets.accept(request, stream, head);
      stream.on('error', () => stream.destroy());
      stream.end(`HTTP/1.1 ${status} Refused\r\nConnection: close\r\n\r\n`, () => stream.destroy());
    });
  }

  function listen({ host, port }: Address): ReturnType<Carrier['listen']> {
    const server = createServer({
      headersTimeout: PATIENCE_MILLISECONDS,
      requestTimeout: PATIENCE_MILLISECONDS,
      connectionsCheckingInterval: PATIENCE_MILLISECONDS,
    });
    capConnections(server);
    return new Promise((resolve) => {
      server.on('error', ({ code = 'unknown' }: NodeJS.ErrnoException) =>
        resolve({ failure: code }),
      );
      server.listen(port, host, () => {
        const bound = server.address() as AddressInfo;
        const url = new URL(`http://${isIPv6(host) ? `[${host}]` : host}:${bound.port}`);
        serve(server, url);
        resolve({ origin: url.origin });
      });
    });
  }

  return {
    listen,
    send: (connection, json) => sockets.send(connection, json),
    admit: (connection) => sockets.admit(connection),
    close: (connection) => sockets.close(connection),
  };
}
