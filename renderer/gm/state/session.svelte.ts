import type { Command } from '../../../shared/app/contract/commands';
import { withDelta } from '../../../shared/app/contract/delta';
import type { PhonesView } from '../../../shared/app/contract/phones';
import type {
  Bridge,
  Push,
  Reply,
  Request,
  RequestName,
} from '../../../shared/app/contract/requests';
import type { PlayerWindowView } from '../../../shared/app/contract/table';
import type { CampaignView, RulesetView, StartView } from '../../../shared/app/contract/views';
import type { LibraryView } from '../../../shared/features/library/views';
import type { Result } from '../../../shared/kernel/refusal';
import { holdingKeys } from '../keys/type-ahead';

declare global {
  interface Window {
    spellclock: Bridge;
  }
}

/** The latest that the core has shown this window. Nothing here is ever edited. */
class Session {
  start = $state.raw<StartView | null>(null);
  view = $state.raw<CampaignView | null>(null);
  ruleset = $state.raw<RulesetView | null>(null);
  library = $state.raw<LibraryView | null>(null);
  players = $state.raw<PlayerWindowView>({ isOpen: false, mode: 'live' });
  /** Null while they are off. */
  phones = $state.raw<PhonesView | null>(null);
}

export const session = new Session();

/** No key depends on the answers to these, and most are asked while the GM types. Keys wait for all others. */
const ASIDES: RequestName[] = [
  'preview',
  'previewSteps',
  'optionOdds',
  'experiment',
  'libraryPage',
  'earlierLog',
  'partyTable',
  'playersBoard',
];

export function request<Name extends RequestName>(
  name: Name,
  body: Request<Name>,
): Promise<Result<Reply<Name>>> {
  // Only plain data crosses IPC, and drafts are proxies.
  const reply = window.spellclock.request(name, $state.snapshot(body) as Request<Name>);
  return ASIDES.includes(name) ? reply : holdingKeys(reply);
}

export function send(command: Command): Promise<Result> {
  return request('command', { command });
}

export function connect(onpush: (push: Push) => void): void {
  window.spellclock.listen((json) => {
    const push = JSON.parse(json) as Push;
    if (push.type === 'start') {
      session.start = push.view;
      session.view = null;
    }
    if (push.type === 'opened') [session.ruleset, session.library] = [push.ruleset, null];
    if (push.type === 'players') session.players = push.window;
    if (push.type === 'phones') session.phones = push.view;
    if (push.type === 'library') session.library = push.view;
    if (push.type === 'opened' || push.type === 'changed')
      session.view = withDelta(session.view, push.delta);
    onpush(push);
  });
}
