import { z } from 'zod';
import { formulaSchema, formulaText, sidesOf } from '../../dice/notation';
import { withFaces } from '../../dice/roll';
import { defineCommand, nameSchema, typedWhole } from '../../engine/command';
import type { Draft } from '../../engine/draft';
import { sideSchema } from '../../model/combatant';
import { tell } from '../../model/consequence';
import { diceModeSchema, ONLY } from '../../model/state';
import { refuse } from '../../refusal';
import { counted, HOUR } from '../../text';
import { REST_HOURS } from '../../tracker/clock';
import { passDowntime } from '../../tracker/downtime';
import { SECONDS } from '../../actions/span';
import { expire } from '../../tracker/effects';
import { atLevel, fixed } from '../../actions/quantity';

function refuseInFight(draft: Draft): void {
  if (draft.isFighting) refuse('unavailable', 'End the fight first: time passes in rounds here.');
}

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

  defineCommand('rest', {
    input: {},
    handle(draft) {
      refuseInFight(draft);
      const party = draft.partyIds;
      draft.announce(`The party rests for ${REST_HOURS} hours`, [], 'round');
      passDowntime(draft, REST_HOURS * HOUR);
      for (const effect of draft.effects.filter(({ end }) => end.kind === 'rest')) {
        const rested = effect.bearerIds.filter((id) => party.includes(id));
        if (rested.length > 0) expire(draft, effect, rested);
      }
      return party.map((id) => tell({ type: 'rested', id }));
    },
  }),

  defineCommand('passTime', {
    input: { length: typedWhole(1, 9999), unit: z.enum(['minutes', 'hours', 'days']) },
    handle(draft, { length, unit }) {
      refuseInFight(draft);
      draft.log({
        text: counted(length, `${unit.slice(0, -1)} passes`, `${unit} pass`),
        tone: 'round',
      });
      passDowntime(draft, length * SECONDS[unit]);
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
