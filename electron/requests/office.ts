import type { Reply, Request, REQUESTS } from '../../shared/contract/requests';
import type { Desk } from '../campaign/desk';
import type { Preferences } from '../campaign/preferences';
import type { Presenter } from '../shell/presenter';

/** What handlers work with. */
export interface Office {
  desk: Desk;
  preferences: Preferences;
  show: Presenter;
}

type NamesIn<Group> = Group extends keyof typeof REQUESTS ? keyof (typeof REQUESTS)[Group] : never;

/** Handlers are synchronous, so requests run one at a time in the order that they were sent. */
export type Handlers<Group extends keyof typeof REQUESTS = keyof typeof REQUESTS> = {
  [Name in NamesIn<Group>]: (body: Request<Name>) => Reply<Name>;
};
