import type { Draft } from '../../kernel/engine/draft';
import { ONLY } from '../../kernel/model/state';

// The players see one encounter: the last that was played, or that the GM chose to show them.

export function showToPlayers(draft: Draft, encounterId: string | null): void {
  if (draft.find('shown', ONLY)?.encounterId !== encounterId)
    draft.put('shown', ONLY, { encounterId });
}

export function stopShowing(draft: Draft, encounterId: string): void {
  if (draft.shownEncounterId === encounterId) showToPlayers(draft, null);
}

/** New foes or new ground for a fight that is over are the start of the next one. */
export function prepareAgainIfFinished(draft: Draft): void {
  if (draft.encounter.status !== 'finished') return;
  stopShowing(draft, draft.campaign.encounterId);
  draft.patchEncounter({ status: 'prepared' });
}
