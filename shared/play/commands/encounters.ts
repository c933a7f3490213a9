import { z } from 'zod';
import { breakOffOrphanedDuels } from '../../duel/running';
import { defineCommand, idSchema, nameSchema } from '../../engine/command';
import type { Draft } from '../../engine/draft';
import { freeStuckTokens } from '../../map/tokens';
import type { Consequence } from '../../model/consequence';
import { addEncounter, openEncounter, removeEncounter } from '../../tracker/encounters';
import { showToPlayers, stopShowing } from '../../tracker/showing';
import { resumeTurn } from '../../tracker/turns';

/** The party may have died, gone or grown while the encounter that is now open was not. */
function catchUp(draft: Draft): Consequence[] {
  freeStuckTokens(draft);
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
    input: { id: idSchema, name: nameSchema },
    duringQuestion: 'harmless',
    undoLabel: 'Rename an encounter',
    handle(draft, { id, name }) {
      draft.patch('encounter', id, { name });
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
