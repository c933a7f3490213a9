import type { Draft } from '../../kernel/engine/draft';
import { keyInEncounter } from '../../kernel/model/keys';
import type { Encounter } from '../../kernel/model/encounter';
import { byAge, MAP_KINDS, ONLY } from '../../kernel/model/state';
import { refuse } from '../../kernel/refusal';
import { counted } from '../../kernel/text';
import { dismissDuel } from '../duel/dismissal';
import { endEffect, expireWithFight, keepingTimers } from '../effects/effects';
import { showToPlayers, stopShowing } from '../players/showing';
import { release } from '../roster/leaving';
import { addToOrder } from '../roster/roster';
import { layAurasAgain } from '../areas/centred';

export function emptyEncounter(name: string): Encounter {
  return {
    name,
    notes: '',
    status: 'prepared',
    round: 0,
    activeId: null,
    hasCast: false,
    interruptingId: null,
    order: [],
    surprisedIds: [],
    spoils: [],
    aftermath: [],
    copies: [],
  };
}

export function openEncounter(draft: Draft, encounterId: string): void {
  draft.document('encounter', encounterId);
  showToPlayers(draft, draft.shownEncounterId);
  keepingTimers(draft, () => draft.patch('campaign', ONLY, { encounterId }));
  layAurasAgain(draft);
}

/** What befell a caster elsewhere has not reached the spell or the readied counter that they left in this encounter. */
export function loseSpellsOfTheFallen(draft: Draft): void {
  for (const id of draft.partyIds.filter((each) => draft.isPresent(each))) {
    const [pending, why] = [draft.ruleset.pendingSpell(draft, id), draft.incapacity(id)];
    if (!why) continue;
    if (pending)
      draft.log({
        text: `${draft.name(id)} is ${why}, and loses ${pending.name}.`,
        tone: 'danger',
      });
    draft.remove('casting', keyInEncounter(draft.campaign.encounterId, id));
  }
}

export function addEncounter(draft: Draft, name: string): void {
  const encounterId = draft.newId('encounter');
  draft.put('encounter', encounterId, emptyEncounter(name));
  const living = draft.partyIds.filter((id) => draft.health(id).state !== 'dead');
  addToOrder(draft, encounterId, living, null);
  openEncounter(draft, encounterId);
}

export function removeEncounter(draft: Draft, encounterId: string): void {
  const { name, order } = draft.document('encounter', encounterId);
  const other = [...draft.state.encounter.keys()].sort(byAge).findLast((id) => id !== encounterId);
  if (!other) refuse('unavailable', 'A campaign needs one encounter. Add another first.');
  for (const { id, vacated } of order) if (!vacated) release(draft, id, encounterId);
  if (draft.campaign.encounterId === encounterId) openEncounter(draft, other);
  for (const effect of [...draft.state.effect.values()])
    if (effect.area?.encounterId === encounterId) endEffect(draft, effect);
  stopShowing(draft, encounterId);
  draft.put('formerEncounter', encounterId, { name });
  for (const kind of ['encounter', ...MAP_KINDS] as const) draft.remove(kind, encounterId);
}

/** Wounds, pools and effects stay. Spells under way, duels and waiting do not. */
export function endFight(draft: Draft): void {
  if (!draft.isFighting) refuse('unavailable', 'No fight is under way.');
  const { order, round } = draft.encounter;
  for (const id of draft.living()) {
    const pending = draft.ruleset.pendingSpell(draft, id);
    if (pending) draft.log({ text: `${draft.name(id)} lets ${pending.name} go unfinished.` });
  }
  for (const duel of draft.duels) {
    if (!duel.over) draft.log({ text: 'The loop gutters out with the fight.', tone: 'magic' });
    dismissDuel(draft, duel.id);
  }
  expireWithFight(draft);
  for (const { id } of order)
    draft.remove('casting', keyInEncounter(draft.campaign.encounterId, id));
  draft.announce(`The fight ends after ${counted(round, 'round')}`, [], 'round');
  const settled = order.map((place) => ({
    ...place,
    reachedRound: round,
    delaying: false,
    readied: null,
  }));
  keepingTimers(draft, () =>
    draft.patchEncounter({ status: 'finished', activeId: null, order: settled }),
  );
}
