import { z } from 'zod';
import { formulaSchema } from '../dice/notation';
import { responseSchema } from '../engine/answers';
import { valuesSchema } from '../forms/field';
import { MAX_NAME } from '../forms/form';
import { typedNumber, wholeNumber } from '../forms/validate';
import { harmKindSchema, sheetSchema, sideSchema } from '../model/combatant';
import { imageIdSchema, MAX_MAP_SIDE, squareSchema } from '../model/map';
import { diceModeSchema } from '../model/state';
import { shareSchema } from '../model/action';
import { MAX_SPELLS } from '../tracker/sheets';

export const nameSchema = z
  .string()
  .trim()
  .min(1, 'Name cannot be empty.')
  .max(MAX_NAME, `Keep it within ${MAX_NAME} characters.`);

const id = z.string().max(MAX_NAME);
const ids = z
  .array(id)
  .min(1, 'Select someone first.')
  .transform((list) => [...new Set(list)]);

const squares = z.array(squareSchema).max(MAX_MAP_SIDE ** 2);

function typed(min: number, max: number): z.ZodType<number> {
  return z.preprocess((input) => typedNumber(input, null), wholeNumber(min, max));
}

function command<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<Shape & { type: z.ZodLiteral<Type> }> {
  return z.object({ ...shape, type: z.literal(type) });
}

/** Everything that can change a campaign. One command is one undo step. */
export const commandSchema = z.discriminatedUnion(
  'type',
  [
    command('renameCampaign', { name: nameSchema }),
    command('setDice', { side: sideSchema, mode: diceModeSchema }),
    command('setHouseRules', { values: valuesSchema }),
    command('dismissGuide', {}),
    command('rest', {}),
    command('passTime', { length: typed(1, 9999), unit: z.enum(['minutes', 'hours', 'days']) }),
    command('roll', { formula: formulaSchema }),

    command('addEncounter', { name: nameSchema }),
    command('renameEncounter', { id, name: nameSchema }),
    command('openEncounter', { id }),
    command('removeEncounter', { id }),
    /** Lets the players see the open encounter, or takes it away from them. */
    command('showEncounter', { shown: z.boolean() }),
    command('startFight', {}),
    command('endFight', {}),
    command('nextTurn', {}),
    command('setInitiative', { id, initiative: typed(-999, 999) }),
    command('move', { id, side: z.enum(['before', 'after']), otherId: id }),

    command('addCombatants', {
      values: valuesSchema,
      kind: sheetSchema.shape.kind.optional(),
      from: id.optional(),
      spells: z.array(valuesSchema).max(MAX_SPELLS).optional(),
    }),
    command('joinEncounter', { id }),
    command('removeCombatants', { ids }),
    command('deleteMember', { id }),
    command('setHidden', { ids, hidden: z.boolean() }),
    command('setRevealed', { ids, revealed: z.boolean() }),
    command('editSheet', { id, values: valuesSchema }),
    command('saveSpell', { id, spellId: id.optional(), values: valuesSchema }),
    command('removeSpell', { id, spellId: id }),

    command('harm', {
      kind: harmKindSchema,
      amount: formulaSchema,
      targets: z
        .array(z.object({ id, share: shareSchema.or(z.literal('save')) }))
        .min(1, 'Select someone first.'),
      save: z.object({ id, dc: typed(0, 999), share: z.enum(['half', 'none']) }).optional(),
      traits: z.array(id).max(10).optional(),
    }),
    command('addEffect', { ids, values: valuesSchema }),
    command('retimeEffect', { effectId: id, rounds: typed(1, 9999) }),
    command('endEffect', { effectId: id, ids: ids.optional() }),
    command('setMap', { values: valuesSchema }),
    command('removeMap', {}),
    command('setBackground', {
      image: z.object({ imageId: imageIdSchema, aspect: z.number().positive() }).nullable(),
    }),
    command('setPortrait', { ids, imageId: imageIdSchema.nullable() }),
    command('paintWalls', { squares, solid: z.boolean() }),
    /** Sets a token down without its passing through anything. */
    command('placeToken', { id, at: squareSchema }),
    command('placeEveryone', {}),
    command('liftTokens', { ids }),
    /** `steps` are the squares entered, in order. */
    command('moveToken', { id, steps: squares.min(1) }),

    /** Takes up an offer of a combatant or a duel. */
    command('act', {
      id,
      offerId: id,
      values: valuesSchema.optional(),
      force: z.boolean().optional(),
    }),

    command('answer', { questionId: id, ...responseSchema.shape }),
    command('cancel', { questionId: id }),
  ],
  { error: 'That is not a command.' },
);

/** A command as it is sent, with numbers and dice still as they were typed. */
export type Command = z.input<typeof commandSchema>;
export type ValidCommand = z.output<typeof commandSchema>;
export type CommandOf<Type extends ValidCommand['type']> = Extract<ValidCommand, { type: Type }>;
