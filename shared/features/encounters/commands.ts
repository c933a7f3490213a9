import { z } from 'zod';
import { defineCommand, idSchema, nameSchema } from '../../kernel/engine/command';
import type { Draft } from '../../kernel/engine/draft';
import { MAX_NOTES } from '../../kernel/forms/form';
import type { Consequence } from '../../kernel/model/consequence';
import { breakOffOrphanedDuels } from '../duel/running';
import { freeStuckTokens } from '../map/tokens';
import { showToPlayers, stopShowing } from '../players/showing';
import { resumeTurn } from '../turns/turns';
import { aftermath } from './aftermath';
import { duplicateEncounter } from './duplicating';
import {
  addEncounter,
  endFight,
  loseSpellsOfTheFallen,
  openEncounter,
  removeEncounter,
} from './encounters';

/** The party may have died, gone or grown while the encounter that is now open was not. */
function catchUp(draft: Draft): Consequence[] {
  freeStuckTokens(draft);
  loseSpellsOfTheFallen(draft);
  return [...breakOffOrphanedDuels(draft), ...resumeTurn(draft)];
}

export const encounterCommands = [
  defineCommand('addEncounter', {
    input: { name: nameSchema },
    undoLabel: 'Add an encounter',
    handle(draft, { name }) {
      addEncounter(draft, name);
      return [];
    },
  }),

  defineCommand('renameEncounter', {
    input: {
      id: idSchema,
      name: nameSchema,
      notes: z.string().trim().max(MAX_NOTES, `Keep it within ${MAX_NOTES} characters.`).optional(),
    },
    duringQuestion: 'harmless',
    undoLabel: 'Edit an encounter',
    handle(draft, { id, name, notes }) {
      draft.patch('encounter', id, { name, ...(notes !== undefined && { notes }) });
      return [];
    },
  }),

  defineCommand('duplicateEncounter', {
    input: { id: idSchema },
    undoLabel: 'Duplicate an encounter',
    handle(draft, { id }) {
      duplicateEncounter(draft, id);
      return [];
    },
  }),

  defineCommand('openEncounter', {
    input: { id: idSchema },
    undoLabel: 'Open an encounter',
    handle(draft, { id }) {
      openEncounter(draft, id);
      return catchUp(draft);
    },
  }),

  defineCommand('removeEncounter', {
    input: { id: idSchema },
    undoLabel: 'Delete an encounter',
    handle(draft, { id }) {
      removeEncounter(draft, id);
      return catchUp(draft);
    },
  }),

  defineCommand('endFight', {
    input: {},
    handle(draft) {
      endFight(draft);
      return aftermath(draft);
    },
  }),

  /** Lets the players see the open encounter, or takes it away from them. */
  defineCommand('showEncounter', {
    input: { shown: z.boolean() },
    duringQuestion: 'harmless',
    undoLabel: 'Change what the players see',
    handle(draft, { shown }) {
      const { encounterId } = draft.campaign;
      if (shown) showToPlayers(draft, encounterId);
      else stopShowing(draft, encounterId);
      return [];
    },
  }),
] as const;
