import { z } from 'zod';
import { rollSchema } from '../dice/roll';
import { valuesSchema } from '../forms/field';
import { shareSchema } from './action';

/** One entry of an attack line, as it is printed. */
export const attackSchema = z.object({
  name: z.string(),
  kind: z.enum(['melee', 'ranged']),
  /** How many "or"s come before it in its line. Attacks of one option are made together. */
  option: z.int(),
  count: z.int(),
  /** One for each attack that it makes. A swarm, which never rolls, has none. */
  bonuses: z.array(z.int()),
  touch: z.boolean(),
  damage: z.string().nullable(),
  /** The words after the dice, such as "nonlethal" or "Strength damage". */
  damageType: z.string(),
  threat: z.int(),
  multiplier: z.int(),
  /** What follows "plus". */
  extras: z.array(z.string()),
});
export type Attack = z.infer<typeof attackSchema>;

/** One attack by one creature at another. */
export const strikeSchema = z.object({
  attackerId: z.string(),
  targetId: z.string(),
  /** Tells it from the rest of its routine: "claw 2". */
  label: z.string(),
  attack: attackSchema,
  /** The printed bonus. Null if it is not rolled for. */
  bonus: z.int().nullable(),
  /** The values of the game's own inputs, such as flanking. */
  circumstances: valuesSchema,
  /** For one such as a rend, which lands once so many attacks of that name have. */
  follows: z.object({ name: z.string(), hits: z.int() }).nullable(),
});
export type Strike = z.infer<typeof strikeSchema>;

/** A strike before it has a target. */
export type Swing = Omit<Strike, 'targetId'>;

/** What there is to roll for a strike that has hit. */
export const woundSchema = z.object({
  parts: z.array(
    rollSchema
      .pick({ label: true, dice: true, modifiers: true })
      .extend({ traits: z.array(z.string()), nonlethal: z.boolean() }),
  ),
  share: shareSchema,
  /** If its first part comes to less than 1, that still deals 1 point of nonlethal damage. */
  grazes: z.boolean(),
});
export type Wound = z.infer<typeof woundSchema>;
