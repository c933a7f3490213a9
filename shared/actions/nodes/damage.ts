import { z } from 'zod';
import { MAGICAL } from '../../kernel/model/consequence';
import { boostsSchema } from '../language/boosts';
import { defineNode } from '../language/node-kind';
import { quantitySchema } from '../language/quantity';
import type { Amount } from './amounts';
import { harming, rollingSchema } from './harming';

const typesSchema = z.array(z.string().max(300)).max(10).default([]);

const fields = z.object({
  amount: quantitySchema,
  /** With several, it is of each in equal shares. */
  types: typesSchema,
  /** Further parts of the same hit, each with its own dice. */
  also: z
    .array(z.strictObject({ amount: quantitySchema, types: typesSchema }))
    .max(5)
    .default([]),
  nonlethal: z.boolean().default(false),
  /** The game's words for damage that it treats differently. They hold for every part. */
  traits: z.array(z.string().max(80)).max(10).default([MAGICAL]),
  rolled: rollingSchema,
  /** It waits to land with others, and so is never a critical hit. See `gathering.ts`. */
  isGathered: z.boolean().optional(),
  boosts: boostsSchema,
  cause: z.string().max(80).nullable().default(null),
});
type Fields = z.infer<typeof fields>;

export const damage = defineNode('damage', fields.shape, {
  fault({ types, also }, { name, combat }) {
    const all = [...types, ...also.flatMap((part) => part.types)];
    const unknown = all.find((type) => !combat.damageWords.includes(type));
    return unknown ? `${name} has no type of damage "${unknown}"` : null;
  },
  ...harming<Fields>(({ amount, types, also, nonlethal, ...rest }) => {
    const kind = nonlethal ? 'nonlethal' : 'damage';
    const others = also.map((part): Amount => ({ kind, quantity: part.amount, types: part.types }));
    return { amounts: [{ kind, quantity: amount, types }, ...others], ...rest };
  }),
});
