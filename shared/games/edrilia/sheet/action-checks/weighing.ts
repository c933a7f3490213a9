import { z } from 'zod';
import { defineActionCheck } from '../../../../actions/language/check-kind';
import { check } from '../../../../actions/nodes/check';
import { MOST_ADJUSTMENTS, savingThrow } from '../../../../actions/nodes/saving-throw';
import { PASS } from '../../../../kernel/dice/roll';
import { form, one } from '../../../../kernel/forms/form';
import { choiceQuestion, CONFIRM } from '../../../../kernel/rules/questions';
import { listed, signed } from '../../../../kernel/text';
import { amended } from './amending';

const factorSchema = z.strictObject({
  label: z.string().max(80),
  /** The usual one comes first. */
  answers: z
    .array(z.strictObject({ label: z.string().max(80), value: z.int().min(-99).max(99) }))
    .min(2)
    .max(10),
});

/** One question about several things that each change the saves under it. */
export const weighing = defineActionCheck(
  'edrilia.weigh',
  z.strictObject({ factors: z.array(factorSchema).min(1).max(4) }),
  {
    words: ({ factors }) => ({
      label: 'You are asked',
      text: `a save that goes by ${listed(factors.map(({ label }) => label.toLowerCase()))}`,
    }),
    ask({ factors }, { origin }) {
      const inputs = factors.map(({ label, answers }, place) => {
        const options = answers.map((answer, id) => ({
          id: String(id),
          label: `${answer.label} (${signed(answer.value)})`,
        }));
        return [`factor${place}`, one(label, options)] as const;
      });
      const heading = {
        title: `What bears on the save against ${origin.name}?`,
        rule: 'saves',
        cancelLabel: 'None of it',
      };
      return { question: choiceQuestion(heading, CONFIRM, form(Object.fromEntries(inputs))) };
    },
    answer({ factors }, visit, { values }, onward) {
      const adjustments = factors.flatMap(({ label, answers }, place) => {
        const { value = 0 } = answers[Number(values[`factor${place}`])] ?? {};
        return value === 0 ? [] : { label: label.toLowerCase(), value };
      });
      return {
        performs: amended(visit, onward, (action) =>
          check.changedIn(action, ({ check: id, terms }) => {
            if (id !== savingThrow.id) return {};
            const own = savingThrow.terms.parse(terms).adjustments ?? [];
            return {
              terms: { ...terms, adjustments: [...adjustments, ...own].slice(0, MOST_ADJUSTMENTS) },
            };
          }),
        ),
      };
    },
    cancel: () => ({ outcome: PASS }),
    odds: (_terms, _visit, onward) => onward(PASS),
  },
);
