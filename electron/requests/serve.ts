import { requestSchemas, type RequestName } from '../../shared/contract/requests';
import { isRefused, parseOrRefuse, refusalFor, refuse } from '../../shared/refusal';
import type { Core } from '../threads';
import { fileRequests } from './files';
import { libraryRequests } from './library';
import type { Handlers, Office } from './office';
import { playRequests } from './play';

function isRequestName(name: unknown): name is RequestName {
  return typeof name === 'string' && Object.hasOwn(requestSchemas, name);
}

export function answerRequests(office: Office): Core['answer'] {
  const handlers: Handlers = {
    ...playRequests(office),
    ...fileRequests(office),
    ...libraryRequests(office),
  };
  return async (name, body) => {
    try {
      if (!isRequestName(name)) refuse('invalid', 'That is not a request.');
      const handle = handlers[name] as (body: unknown) => unknown;
      return { ok: true, value: await handle(parseOrRefuse<unknown>(requestSchemas[name], body)) };
    } catch (error) {
      if (!isRefused(error))
        void office.shell.logError(`The request "${String(name)}" failed.`, error);
      return { ok: false, refusal: refusalFor(error) };
    }
  };
}
