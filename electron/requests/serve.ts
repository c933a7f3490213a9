import { ipcMain } from 'electron';
import log from 'electron-log/main';
import { REQUEST_CHANNEL } from '../../shared/contract/channels';
import { requestSchemas } from '../../shared/contract/requests';
import type { Reply, Request, RequestName } from '../../shared/contract/requests';
import { attempt, parseOrRefuse, refuse, type Result } from '../../shared/refusal';
import { ORIGIN } from '../shell/security';
import { fileRequests } from './files';
import { libraryRequests } from './library';
import type { Handlers, Office } from './office';
import { playRequests } from './play';

function isRequestName(name: unknown): name is RequestName {
  return typeof name === 'string' && Object.hasOwn(requestSchemas, name);
}

export function serveRequests(office: Office): void {
  const gm = office.show.window.webContents;
  const handlers: Handlers = {
    ...playRequests(office),
    ...fileRequests(office),
    ...libraryRequests(office),
  };
  ipcMain.handle(REQUEST_CHANNEL, (event, name: unknown, body: unknown): Result<unknown> => {
    try {
      return attempt(() => {
        const isFromGm = event.sender === gm && event.senderFrame?.origin === ORIGIN;
        if (!isFromGm || !isRequestName(name)) refuse('invalid', 'That is not a request.');
        const handle = handlers[name] as (body: unknown) => unknown;
        return handle(parseOrRefuse<unknown>(requestSchemas[name], body));
      });
    } catch (error) {
      log.error(`The request "${String(name)}" failed.`, error);
      const cause = error instanceof Error ? error.message : String(error);
      return {
        ok: false,
        refusal: { code: 'unavailable', message: `That did not work: ${cause}` },
      };
    }
  });
}
