import type { Draft } from '../../engine/draft';
import { freeStuckTokens } from '../../map/tokens';
import type { Consequence } from '../../model/consequence';
import { refuse } from '../../refusal';
import { listed } from '../../text';
import { encountersWith, erase, release } from '../../tracker/leaving';
import { dropUnusedPlaces, placeOf } from '../../tracker/order';
import { addCombatants, announceJoining, seat } from '../../tracker/roster';
import { editSheet, removeSpell, saveSpell, spellOf } from '../../tracker/sheets';
import { advance } from '../../tracker/turns';
import type { Handlers } from './handler';

/** If the turn belonged to one of those removed, it moves on, once. */
function removing(draft: Draft, ids: string[], remove: (id: string) => void): Consequence[] {
  const hadTurn = ids.includes(draft.encounter.activeId ?? '');
  const names = listed(ids.map((id) => draft.sheet(id).name));
  draft.log({ text: `${names} ${ids.length > 1 ? 'are' : 'is'} removed.` });
  ids.forEach(remove);
  dropUnusedPlaces(draft);
  return hadTurn ? [advance.later(null)] : [];
}

function join(draft: Draft, id: string): Consequence[] {
  seat(draft, draft.campaign.encounterId, [id], null);
  return announceJoining(draft, [id]);
}

export const combatantHandlers = {
  addCombatants,

  joinEncounter(draft, { id }) {
    const { name, side } = draft.sheet(id);
    if (side !== 'party') refuse('unavailable', `${name} is not in the party.`);
    if (draft.isPresent(id)) refuse('unavailable', `${name} is already in this encounter.`);
    return join(draft, id);
  },

  removeCombatants(draft, { ids }) {
    for (const id of ids) placeOf(draft, id);
    return removing(draft, ids, (id) => release(draft, id, draft.campaign.encounterId));
  },

  deleteMember(draft, { id }) {
    return removing(draft, [id], () => erase(draft, id));
  },

  setHidden(draft, { ids, hidden }) {
    for (const id of ids) draft.put('sheet', id, { ...draft.sheet(id), hidden });
    const names = listed(ids.map((id) => draft.name(id)));
    draft.log({ text: `${hidden ? 'Hidden from' : 'Shown to'} players: ${names}.` });
    return [];
  },

  setRevealed(draft, { ids, revealed }) {
    for (const id of ids) draft.put('sheet', id, { ...draft.sheet(id), revealed });
    const names = listed(ids.map((id) => draft.name(id)));
    draft.log({ text: `Numbers ${revealed ? 'shown to' : 'kept from'} players: ${names}.` });
    return [];
  },

  editSheet(draft, { id, values }) {
    const consequences = editSheet(draft, id, values);
    freeStuckTokens(draft);
    // A member who turns foe while in no encounter would be reachable from no screen.
    const isStranded = draft.sheet(id).side === 'foes' && encountersWith(draft, id).length === 0;
    return isStranded ? [...consequences, ...join(draft, id)] : consequences;
  },

  saveSpell(draft, { id, spellId, values }) {
    const before = spellId === undefined ? null : spellOf(draft, id, spellId);
    const spell = saveSpell(draft, id, spellId ?? null, values);
    draft.log({
      text: `${spell.name} is ${spellId ? 'edited on' : 'added to'} ${draft.name(id)}’s sheet.`,
    });
    return before ? (draft.ruleset.spellChanged?.(draft, id, before, spell) ?? []) : [];
  },

  removeSpell(draft, { id, spellId }) {
    const before = spellOf(draft, id, spellId);
    removeSpell(draft, id, spellId);
    return draft.ruleset.spellChanged?.(draft, id, before, null) ?? [];
  },
} satisfies Partial<Handlers>;
