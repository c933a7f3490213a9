import { z } from 'zod';
import type { ActionNode, Origin } from '../../kernel/model/action';
import { type Consequence, logLine } from '../../kernel/model/consequence';
import { shortened } from '../../kernel/text';
import { defineNode } from '../language/node-kind';
import { bracketed, quantitySchema, quantityWords, textAt } from '../language/quantity';

/** Stands in a text for the node's own amount. */
export const AMOUNT_SIGN = '#';

/** Puts an amount in the place of each #. "# negative levels" is singular for 1. */
export function numberedText(text: string, amount: string): string {
  return (amount === '1' ? text.replace(/^(# [a-z ]+)s$/, '$1') : text).replaceAll(
    AMOUNT_SIGN,
    amount,
  );
}

export const MOST_MANUAL_CHARACTERS = 600;

const fields = z.object({
  text: z.string().min(1).max(MOST_MANUAL_CHARACTERS),
  isUrgent: z.boolean().default(false),
  /** Worked out at the caster's level, for the place of # in the text. */
  amount: quantitySchema.nullable().default(null),
});

function filledIn({ text, amount }: z.infer<typeof fields>, casterLevel: number | null): string {
  if (!amount) return text;
  return text.replaceAll(
    AMOUNT_SIGN,
    casterLevel === null ? bracketed(quantityWords(amount)) : textAt(amount, casterLevel),
  );
}

export function manualLine(node: z.infer<typeof fields>, { casterLevel }: Origin): Consequence {
  return logLine(filledIn(node, casterLevel), node.isUrgent ? 'danger' : 'plain');
}

export const LEFT_TO_YOU = 'Left to you: ';

/** A sentence for the GM, logged at the moment that it applies. */
export const manual = defineNode('manual', fields.shape, {
  run: (node, { origin }) => ({ consequences: [manualLine(node, origin)] }),
  words: (node, { caster }) => [
    {
      topic: 'note',
      label: 'Left to the GM',
      text: filledIn(node, caster?.casterLevel ?? null).replace(LEFT_TO_YOU, ''),
    },
  ],
  findings: (node, { casterLevel }) => [
    { is: 'manual', text: filledIn(node, casterLevel).replace(LEFT_TO_YOU, '') },
  ],
});

/** It leaves room for the words around it. */
const MOST_QUOTED = MOST_MANUAL_CHARACTERS - 40;

/** Something that the app cannot apply. */
export function leftToGm(what: string): ActionNode {
  const whole = what.replace(/\.$/, '');
  // A full stop after a cut would pass half a rule off as all of it.
  const text =
    whole.length > MOST_QUOTED ? `${shortened(whole, MOST_QUOTED)}… The sheet has the rest` : whole;
  return manual.of({ text: `${LEFT_TO_YOU}${text}.`, isUrgent: true });
}
