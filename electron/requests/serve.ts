import type { IpcMainInvokeEvent } from 'electron';

import { requestSchemas } from '../../shared/contract/requests';
import type { RequestName } from '../../shared/contract/requests';
import { attempt, parseOrRefuse, refuse, type Result } from '../../shared/refusal';
import { ORIGIN } from '../shell/security';
import { fileRequests } from './files';
import { libraryRequests } from './library';
import type { Handlers, Office } from './office';
import { playRequests } from './play';
import { logError } from '../shell/log';

function isRequestName(name: unknown): name is RequestName {
  return typeof name === 'string' && Object.hasOwn(requestSchemas, name);
}

export type Answer = (event: IpcMainInvokeEvent, name: unknown, body: unknown) => Result<unknown>;

export function answerRequests(office: Office): Answer {
  const gm = office.show.window.webContents;
  const handlers: Handlers = {
    ...playRequests(office),
    ...fileRequests(office),
    ...libraryRequests(office),
  };
  return (event, name, body) => {
    try {
      return attempt(() => {
        const isFromGm = event.sender === gm && event.senderFrame?.origin === ORIGIN;
        if (!isFromGm || !isRequestName(name)) refuse('invalid', 'That is not a request.');
        const handle = handlers[name] as (body: unknown) => unknown;
        return handle(parseOrRefuse<unknown>(requestSchemas[name], body));
      });
    } catch (error) {
      logError(`The request "${String(name)}" failed.`, error);
      const cause = error instanceof Error ? error.message : String(error);
      return {
        ok: false,
        refusal: { code: 'unavailable', message: `That did not work: ${cause}` },
      };
    }
  };
}
