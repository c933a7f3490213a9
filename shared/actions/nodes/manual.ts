import { z } from 'zod';
import { logLine } from '../../kernel/model/consequence';
import { defineNode } from '../language/node-kind';

/** A sentence for the GM, logged at the moment that it applies. */
export const manual = defineNode(
  'manual',
  { text: z.string().min(1).max(400) },
  {
    run: ({ text }) => ({ consequences: [logLine(text)] }),
    words: ({ text }) => [{ topic: 'note', label: 'Left to the GM', text }],
  },
);
