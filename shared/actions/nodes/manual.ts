import { z } from 'zod';
import type { ActionNode } from '../../kernel/model/action';
import { logLine } from '../../kernel/model/consequence';
import { shortened } from '../../kernel/text';
import { defineNode } from '../language/node-kind';

/** A sentence for the GM, logged at the moment that it applies. */
export const manual = defineNode(
  'manual',
  { text: z.string().min(1).max(600), isUrgent: z.boolean().default(false) },
  {
    run: ({ text, isUrgent }) => ({ consequences: [logLine(text, isUrgent ? 'danger' : 'plain')] }),
    words: ({ text }) => [{ topic: 'note', label: 'Left to the GM', text }],
  },
);

/** Something that the app cannot apply. */
export function leftToGm(what: string): ActionNode {
  return manual.of({
    text: `Left to you: ${shortened(what.replace(/\.$/, ''), 560)}.`,
    isUrgent: true,
  });
}
