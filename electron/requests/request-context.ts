import type { Reply, Request, REQUESTS } from '../../shared/app/contract/requests';
import type { CampaignStore } from '../campaign/campaign-store';
import type { Preferences } from '../campaign/preferences';
import type { Presenter } from '../core/presenter';
import type { Remote, Shell } from '../threads';

/** What handlers work with. */
export interface RequestContext {
  store: CampaignStore;
  preferences: Preferences;
  shell: Remote<Shell>;
  show: Presenter;
  dataDir: string;
  buildFolder: string;
}

type NamesIn<Group> = Group extends keyof typeof REQUESTS ? keyof (typeof REQUESTS)[Group] : never;

/** Requests run one at a time, in the order sent. The next waits for one that returns a promise. */
export type Handlers<Group extends keyof typeof REQUESTS = keyof typeof REQUESTS> = {
  [Name in NamesIn<Group>]: (body: Request<Name>) => Reply<Name> | Promise<Reply<Name>>;
};
