import type { Draft } from '../../kernel/engine/draft';
import { keyInEncounter } from '../../kernel/model/keys';
import { isMember } from '../../kernel/model/combatant';
import type { World } from '../../kernel/rules/world';
import { dismissDuel } from '../duel/dismissal';
import { endEffect } from '../effects/effects';
import { vacate } from '../order/order';

export function encountersWith(world: World, id: string): string[] {
  const found = [...world.state.encounter].filter(([, { order }]) =>
    order.some((place) => place.id === id),
  );
  return found.map(([encounterId]) => encounterId);
}

/** Takes a combatant out of one encounter. A duel that it was in just ends. */
function withdraw(draft: Draft, id: string, encounterId: string): void {
  for (const duel of [...draft.state.duel.values()]) {
    if (duel.encounterId !== encounterId || !duel.duellistIds.includes(id)) continue;
    dismissDuel(draft, duel.id);
    if (!duel.over)
      draft.log({ text: `With ${draft.name(id)} gone, the loop ends.`, tone: 'magic' });
  }
  draft.remove('casting', keyInEncounter(encounterId, id));
  draft.remove('token', keyInEncounter(encounterId, id));
  draft.remove('met', keyInEncounter(encounterId, id));
  vacate(draft, id, encounterId);
}

export function erase(draft: Draft, id: string): void {
  const wasHidden = draft.isHidden(id);
  for (const encounterId of encountersWith(draft, id)) withdraw(draft, id, encounterId);
  for (const effect of [...draft.state.effect.values()]) {
    if (effect.bearerIds.includes(id)) endEffect(draft, effect, [id]);
  }
  if (wasHidden) draft.put('leftHidden', id, { name: draft.name(id) });
  else draft.remove('leftHidden', id);
  draft.remove('sheet', id);
  draft.remove('vitals', id);
}

/** Party members outlive an encounter; anyone else exists only in one. */
export function release(draft: Draft, id: string, encounterId: string): void {
  const elsewhere = encountersWith(draft, id).length > 1;
  if (isMember(draft.sheet(id)) || elsewhere) withdraw(draft, id, encounterId);
  else erase(draft, id);
}
