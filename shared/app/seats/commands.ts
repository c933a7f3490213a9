import { z } from 'zod';
import { arithmetic } from '../../kernel/dice/describe';
import type { Rolled } from '../../kernel/dice/roll';
import { answerOf, rollEntrySchema, settle } from '../../kernel/engine/answers';
import { defineCommand, idSchema, STILL_OPEN } from '../../kernel/engine/command';
import { ONLY } from '../../kernel/model/state';
import { refuse } from '../../kernel/refusal';
import type { OpenRolls } from '../../kernel/rules/presentation';
import { listed } from '../../kernel/text';
import { openQuestion } from '../acting';
import { executor } from '../executor';
import { emptySlots, opennessOf, ownSlots, rollAsShown, takesTotals } from './questions';
import { answering } from '../../kernel/engine/agenda';

/** "d20 (15) + 7 = 22: Succeeds", or as little of that as the rule lays open. */
function receiptOf(rolled: Rolled, openness: OpenRolls[string]): string {
  const { scale, faces } = rolled;
  if (!openness) return `You rolled ${listed(faces.map(String))}`;
  const sum = arithmetic({ ...rolled, note: undefined, ...rollAsShown(rolled, openness) });
  const isTold = openness === 'all' || !scale?.isTable;
  const outcome = isTold && scale?.outcomes.find(({ id }) => id === rolled.outcome)?.label;
  return outcome ? `${sum}: ${outcome}` : sum;
}

export const seatCommands = [
  /** Throws a party member's dice of the open question, which stays open for anyone else's. */
  defineCommand('rollFor', {
    input: {
      questionId: idSchema,
      id: idSchema,
      /** In the order of their slots. */
      rolls: z.array(rollEntrySchema.omit({ outcome: true })).default([]),
    },
    duringQuestion: 'settles',
    handle(draft, { questionId, id, rolls }) {
      const open = openQuestion(draft, questionId);
      const slots = ownSlots(draft, id, open);
      if (slots.length === 0) refuse('unavailable', 'None of these dice are yours to roll.');
      if (rolls.length > slots.length) refuse('invalid', 'That is more rolls than were asked for.');
      const mayTotal = takesTotals(draft, id, open);
      const settled = new Map(
        slots.map(({ index, roll }, place) => {
          const { faces = [], total = null } = rolls[place] ?? {};
          const entry = { faces, total: mayTotal && !roll.scale ? total : null };
          if ((total ?? '') !== '' && entry.total === null)
            refuse('invalid', 'Type the face of each die.', `rolls.${place}.total`);
          return [index, settle(roll, entry, false, `rolls.${place}`, draft.rollDie)];
        }),
      );
      const own = [...settled.values()];
      draft.receipts.push(...own.map((rolled) => receiptOf(rolled, opennessOf(draft, open))));

      const thrown = open.thrown.map((faces, index) => settled.get(index)?.faces ?? faces);
      if (emptySlots({ ...open, thrown }).length > 0) {
        const faces = own.flatMap((rolled) => rolled.faces.map(String));
        draft.log({
          text: `${draft.name(id)} rolls ${listed(faces)}.`,
          detail: open.question.title,
        });
        draft.patch('agenda', ONLY, { open: { ...open, thrown } });
        return STILL_OPEN;
      }
      const totals = thrown.map((faces, index) =>
        faces?.length === 0 && settled.has(index) ? { total: settled.get(index)?.total } : {},
      );
      const answer = answerOf({ ...open, thrown }, { rolls: totals }, draft.rollDie);
      return answering(draft, executor, open.reply, answer);
    },
  }),
] as const;
