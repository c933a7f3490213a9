import { z } from 'zod';
import { actionSchema } from '../../kernel/model/action';

export const ifFields = z.object({
  /** Holds for a creature that is any of these, such as "undead". Empty holds for all. */
  is: z.array(z.string().max(80)).max(20).default([]),
  /** The same for conditions. */
  has: z.array(z.string().max(80)).max(20).default([]),
  /** And for the kinds of the effects that it bears. */
  bears: z.array(z.string().max(80)).max(20).optional(),
  hitDiceAtMost: z.int().min(-99).max(99_999).nullable().default(null),
  /** Added to that, for a limit that goes by the caster's level. */
  addsCasterLevel: z.boolean().default(false),
  /** In place of those: Hit Dice of less than the caster level divided by this. */
  underLevelOver: z.int().min(1).max(10).optional(),
  hitPointsAtMost: z.int().min(-1).max(99_999).nullable().default(null),
  /** Holds for a creature whose sheet gives this ability score, at no more than so much. */
  score: z.tuple([z.string().max(80), z.int().min(0).max(99)]).optional(),
  /** For those of whom it holds, and for the rest. */
  branches: z.tuple([
    z.strictObject({ action: actionSchema }),
    z.strictObject({ action: actionSchema }),
  ]),
});
export type IfFields = z.infer<typeof ifFields>;

export function mostHitDice(node: IfFields, casterLevel: number): number {
  const { hitDiceAtMost, addsCasterLevel, underLevelOver } = node;
  if (underLevelOver) return Math.ceil(casterLevel / underLevelOver) - 1;
  return addsCasterLevel ? casterLevel + (hitDiceAtMost ?? 0) : (hitDiceAtMost ?? Infinity);
}

/** Whether it only sets apart a state that an ordinary target is not in. */
export function isRare({ has, bears, score, branches: [, rest] }: IfFields): boolean {
  return rest.action.length > 0 && (bears !== undefined || score !== undefined || has.length > 0);
}
