import { z } from 'zod';
import { defineCommand, idSchema, typedWhole } from '../../kernel/engine/command';
import { refuse } from '../../kernel/refusal';
import { correctPlace, forgetOldCounts } from '../order/corrections';
import { placeBeside, placeOf, placeOnCount } from '../order/order';
import { rollInitiative } from './initiative';
import { nextTurn } from './turns';

export const turnCommands = [
  defineCommand('startFight', {
    input: { surprisedIds: z.array(idSchema).optional() },
    handle(draft, { surprisedIds = [] }) {
      if (draft.isFighting) refuse('unavailable', 'This fight is already under way.');
      if (draft.living().length === 0) refuse('unavailable', 'Add someone who can fight first.');
      for (const id of surprisedIds) placeOf(draft, id);
      if (draft.living().every((id) => surprisedIds.includes(id)))
        refuse('invalid', 'If everyone is surprised, there is no surprise round.', 'surprisedIds');
      forgetOldCounts(draft);
      draft.patchEncounter({ surprisedIds, aftermath: [] });
      return rollInitiative(draft);
    },
  }),

  defineCommand('nextTurn', {
    input: {},
    resumesPlay: true,
    handle(draft) {
      if (!draft.isFighting) refuse('unavailable', 'Start the fight first.');
      return nextTurn(draft);
    },
  }),

  defineCommand('setInitiative', {
    input: { id: idSchema, initiative: typedWhole(-999, 999) },
    handle(draft, { id, initiative }) {
      forgetOldCounts(draft);
      if (placeOf(draft, id).initiative === initiative) return [];
      correctPlace(draft, id, (place) => placeOnCount(draft, [place], initiative));
      draft.log({ text: `${draft.name(id)}: initiative ${initiative}.` });
      return [];
    },
  }),

  defineCommand('move', {
    input: { id: idSchema, side: z.enum(['before', 'after']), otherId: idSchema },
    handle(draft, { id, side, otherId }) {
      if (placeOf(draft, id) === placeOf(draft, otherId)) return [];
      correctPlace(draft, id, (place) => placeBeside(draft, place, side, otherId));
      draft.log({ text: `${draft.name(id)} now goes ${side} ${draft.name(otherId)}.` });
      return [];
    },
  }),
] as const;
