import { atLevel, fixed } from '../../actions/language/quantity';
import { formulaSchema, formulaText, sidesOf } from '../../kernel/dice/notation';
import { withFaces } from '../../kernel/dice/roll';
import { defineCommand, nameSchema } from '../../kernel/engine/command';
import { sideSchema } from '../../kernel/model/combatant';
import { diceModeSchema, ONLY } from '../../kernel/model/state';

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
    input: { formula: formulaSchema },
    duringQuestion: 'harmless',
    handle(draft, { formula }) {
      const { dice, modifiers } = atLevel([fixed(formula)], 1);
      const faces = sidesOf(dice).map((sides) => draft.rollDie(sides));
      const rolled = withFaces({ rollerId: null, label: 'Roll', dice, modifiers }, faces);
      draft.log({ text: `${formulaText(formula)} rolls ${rolled.total}.`, rolls: [rolled] });
      return [];
    },
  }),
] as const;
