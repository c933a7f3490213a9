import { z } from 'zod';
import { defineCommand, idSchema, selectionSchema } from '../../kernel/engine/command';
import type { Draft } from '../../kernel/engine/draft';
import { valuesSchema } from '../../kernel/forms/field';
import { sheetSchema } from '../../kernel/model/combatant';
import type { Consequence } from '../../kernel/model/consequence';
import { refuse } from '../../kernel/refusal';
import { listed } from '../../kernel/text';
import { freeStuckTokens } from '../map/tokens';
import { dropUnusedPlaces, placeOf } from '../order/order';
import { editSheet, MAX_SPELLS, removeSpell, saveSpell, spellOf } from '../sheets/sheets';
import { advance } from '../turns/turns';
import { encountersWith, erase, release } from './leaving';
import { addCombatants, addToOrder, announceJoining } from './roster';
import { keepSpoils } from './spoils';

/** A line of the log also names its step for Undo, so it has to stay short. */
const MOST_NAMED = 4;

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
  addToOrder(draft, draft.campaign.encounterId, [id], null);
  return announceJoining(draft, [id]);
}

export const combatantCommands = [
  defineCommand('addCombatants', {
    input: {
      values: valuesSchema,
      kind: sheetSchema.shape.kind.optional(),
      from: idSchema.optional(),
      spells: z.array(valuesSchema).max(MAX_SPELLS).optional(),
    },
    handle: addCombatants,
  }),

  defineCommand('joinEncounter', {
    input: { id: idSchema },
    handle(draft, { id }) {
      const { name, side } = draft.sheet(id);
      if (side !== 'party') refuse('unavailable', `${name} is not in the party.`);
      if (draft.isPresent(id)) refuse('unavailable', `${name} is already in this encounter.`);
      return join(draft, id);
    },
  }),

  defineCommand('removeCombatants', {
    input: { ids: selectionSchema },
    handle(draft, { ids }) {
      for (const id of ids) placeOf(draft, id);
      keepSpoils(draft, ids);
      return removing(draft, ids, (id) => release(draft, id, draft.campaign.encounterId));
    },
  }),

  defineCommand('deleteMember', {
    input: { id: idSchema },
    handle(draft, { id }) {
      return removing(draft, [id], () => erase(draft, id));
    },
  }),

  defineCommand('setHidden', {
    input: { ids: selectionSchema, hidden: z.boolean() },
    duringQuestion: 'harmless',
    handle(draft, { ids, hidden }) {
      for (const id of ids) draft.put('sheet', id, { ...draft.sheet(id), hidden });
      const names = listed(ids.map((id) => draft.name(id)));
      draft.log({ text: `${hidden ? 'Hidden from' : 'Shown to'} players: ${names}.` });
      return [];
    },
  }),

  defineCommand('setRevealed', {
    input: { ids: selectionSchema, revealed: z.boolean() },
    duringQuestion: 'harmless',
    handle(draft, { ids, revealed }) {
      for (const id of ids) draft.put('sheet', id, { ...draft.sheet(id), revealed });
      const names = listed(ids.map((id) => draft.name(id)));
      draft.log({ text: `Numbers ${revealed ? 'shown to' : 'kept from'} players: ${names}.` });
      return [];
    },
  }),

  defineCommand('editSheet', {
    input: { id: idSchema, values: valuesSchema },
    handle(draft, { id, values }) {
      const consequences = editSheet(draft, id, values);
      freeStuckTokens(draft);
      // A member who turns foe while in no encounter would be reachable from no screen.
      const isStranded = draft.sheet(id).side === 'foes' && encountersWith(draft, id).length === 0;
      return isStranded ? [...consequences, ...join(draft, id)] : consequences;
    },
  }),

  defineCommand('saveSpell', {
    input: { id: idSchema, spellId: idSchema.optional(), values: valuesSchema },
    handle(draft, { id, spellId, values }) {
      const before = spellId === undefined ? null : spellOf(draft, id, spellId);
      const spell = saveSpell(draft, id, spellId ?? null, values);
      draft.log({
        text: `${spell.name} is ${spellId ? 'edited on' : 'added to'} ${draft.name(id)}’s sheet.`,
      });
      return before ? (draft.ruleset.spellChanged?.(draft, id, before, spell) ?? []) : [];
    },
  }),

  defineCommand('addSpells', {
    input: { id: idSchema, spells: z.array(valuesSchema).min(1).max(MAX_SPELLS) },
    handle(draft, { id, spells }) {
      const names = spells.map((values) => saveSpell(draft, id, null, values).name);
      const what = names.length > MOST_NAMED ? `${names.length} spells` : listed(names);
      draft.log({
        text: `${what} ${names.length > 1 ? 'are' : 'is'} added to ${draft.name(id)}’s sheet.`,
      });
      return [];
    },
  }),

  defineCommand('removeSpell', {
    input: { id: idSchema, spellId: idSchema },
    handle(draft, { id, spellId }) {
      const before = spellOf(draft, id, spellId);
      removeSpell(draft, id, spellId);
      return draft.ruleset.spellChanged?.(draft, id, before, null) ?? [];
    },
  }),
] as const;
