import { z } from 'zod';
import { defineCommand, nameSchema } from '../../kernel/engine/command';
import { sideSchema } from '../../kernel/model/combatant';
import { diceModeSchema, ONLY, phoneRightsSchema } from '../../kernel/model/state';
import { freeRoll } from './free-roll';

export const campaignCommands = [
  defineCommand('renameCampaign', {
    input: { name: nameSchema },
    duringQuestion: 'harmless',
    undoLabel: 'Rename the campaign',
    handle(draft, { name }) {
      draft.patch('campaign', ONLY, { name });
      return [];
    },
  }),

  defineCommand('setDice', {
    input: { side: sideSchema, mode: diceModeSchema },
    duringQuestion: 'harmless',
    undoLabel: 'Change who rolls',
    handle(draft, { side, mode }) {
      draft.patch('campaign', ONLY, { dice: { ...draft.campaign.dice, [side]: mode } });
      return [];
    },
  }),

  defineCommand('setPhoneRights', {
    input: { rights: phoneRightsSchema },
    duringQuestion: 'harmless',
    undoLabel: 'Change what the players may do',
    handle(draft, { rights }) {
      draft.patch('campaign', ONLY, { phoneRights: rights });
      return [];
    },
  }),

  defineCommand('dismissGuide', {
    input: {},
    duringQuestion: 'harmless',
    undoLabel: 'Close the note',
    handle(draft) {
      draft.patch('campaign', ONLY, { guide: [] });
      return [];
    },
  }),

  defineCommand('roll', {
    input: { formula: z.string().max(200) },
    duringQuestion: 'harmless',
    handle(draft, { formula }) {
      const { text, rolled } = freeRoll(formula, draft.rollDie);
      draft.log({ text: `${text} rolls ${rolled.total}.`, rolls: [rolled] });
      return [];
    },
  }),
] as const;
