import { z } from 'zod';
import type { Action } from '../../kernel/model/action';
import { boostsSchema } from '../language/boosts';
import { defineNode } from '../language/node-kind';
import { quantitySchema } from '../language/quantity';
import { harming } from './harming';

export const heal = defineNode(
  'heal',
  {
    amount: quantitySchema,
    /** These last until they are lost. Those that end with a spell belong to its effect. */
    temporary: z.boolean().default(false),
    traits: z.array(z.string().max(80)).max(10).default([]),
    boosts: boostsSchema,
    cause: z.string().max(80).nullable().default(null),
  },
  harming(({ amount, temporary, traits, cause, boosts }) => ({
    amounts: [{ kind: temporary ? 'temporary' : 'healing', quantity: amount }],
    traits,
    cause,
    boosts,
  })),
);

export function heals(action: Action): boolean {
  return heal.in(action).some(({ temporary }) => !temporary);
}
