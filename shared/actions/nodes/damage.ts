import { z } from 'zod';
import { MAGICAL } from '../../kernel/model/consequence';
import { defineNode } from '../language/node-kind';
import { quantitySchema } from '../language/quantity';
import { harming } from './amounts';

export const damage = defineNode(
  'damage',
  {
    amount: quantitySchema,
    nonlethal: z.boolean().default(false),
    /** The game's words for damage that it treats differently. */
    traits: z.array(z.string().max(80)).max(10).default([MAGICAL]),
    cause: z.string().max(80).nullable().default(null),
  },
  harming(({ amount, nonlethal, traits, cause }) => ({
    kind: nonlethal ? 'nonlethal' : 'damage',
    quantity: amount,
    traits,
    cause,
  })),
);
