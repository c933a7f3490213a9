import { requestSchemas, type RequestName } from '../../shared/app/contract/requests';
import { isRefused, parseOrRefuse, refusalFor, refuse } from '../../shared/kernel/refusal';
import type { Core } from '../threads';
import { fileRequests } from './files';
import { libraryRequests } from './library';
import { phoneRequests } from './phones';
import { playRequests } from './play';
import { rehearsalRequests } from './rehearsal';
import type { Handlers, RequestContext } from './request-context';

function isRequestName(name: unknown): name is RequestName {
  return typeof name === 'string' && Object.hasOwn(requestSchemas, name);
}

export function answerRequests(context: RequestContext): Core['answer'] {
  const handlers: Handlers = {
    ...playRequests(context),
    ...fileRequests(context),
    ...libraryRequests(context),
    ...phoneRequests(context),
    ...rehearsalRequests(context),
  };
  return async (name, body) => {
    try {
      if (!isRequestName(name)) refuse('invalid', 'That is not a request.');
      const handle = handlers[name] as (body: unknown) => unknown;
      return { ok: true, value: await handle(parseOrRefuse<unknown>(requestSchemas[name], body)) };
    } catch (error) {
      if (!isRefused(error))
        void context.shell.logError(`The request "${String(name)}" failed.`, error);
      return { ok: false, refusal: refusalFor(error) };
    }
  };
}
