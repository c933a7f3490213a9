import type { Draft } from '../../kernel/engine/draft';
import { keyInEncounter } from '../../kernel/model/keys';
import { type Consequence, raiseFact } from '../../kernel/model/consequence';
import { dismissDuel } from '../duel/dismissal';
import { passTime } from '../effects/effects';

/** Also one that was begun outside any fight. */
function endPartysDuels(draft: Draft): void {
  for (const { id, encounterId, duellistIds, over } of [...draft.state.duel.values()]) {
    if (over || !duellistIds.some((duellistId) => draft.partyIds.includes(duellistId))) continue;
    dismissDuel(draft, id);
    const { name } = draft.document('encounter', encounterId);
    draft.log({ text: `The loop in ${name} gutters out.`, tone: 'magic' });
  }
}

/** No caster holds a spell or a readied action through a rest or other downtime. */
function releasePausedFights(draft: Draft): void {
  for (const [encounterId, { name, status, order }] of [...draft.state.encounter]) {
    if (status !== 'running' || encounterId === draft.campaign.encounterId) continue;
    const paused = draft.asIfOpen(encounterId);
    const party = draft.partyIds.filter((id) => paused.isPresent(id));
    for (const id of party) {
      const pending = draft.ruleset.pendingSpell(paused, id);
      if (pending)
        draft.log({ text: `${draft.name(id)} lets ${pending.name} go unfinished, in ${name}.` });
      draft.remove('casting', keyInEncounter(encounterId, id));
    }
    const eased = order.map((place) =>
      party.includes(place.id) ? { ...place, readied: null } : place,
    );
    draft.patch('encounter', encounterId, { order: eased, interruptingId: null });
  }
}

/** Time that the party spends outside any fight. */
export function passDowntime(draft: Draft, seconds: number): Consequence[] {
  releasePausedFights(draft);
  endPartysDuels(draft);
  passTime(draft, seconds);
  return draft.partyIds.map((id) => raiseFact({ type: 'timePassed', id, seconds }));
}
