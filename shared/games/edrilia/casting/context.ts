import { z } from 'zod';
import { signalCaster } from '../../../features/casting/caster';
import { valuesSchema } from '../../../kernel/forms/field';
import { spellSchema } from '../../../kernel/model/combatant';
import { squareSchema } from '../../../kernel/model/map';
import { required } from '../../../kernel/required';
import { type MachineEvent, storedContext } from '../../../kernel/rules/machine';
import type { World } from '../../../kernel/rules/world';
import { strainSchema } from '../sheet/checks';

/** A spell being cast. It holds its own copy of the spell, so an edit cannot change it midway. */
export const castSchema = z.object({
  spell: spellSchema,
  /** With metamagic, which is the level that concentration feels. */
  level: z.int(),
  targetIds: z.array(z.string()),
  /** The spell that a dispel is aimed at. */
  effectId: z.string(),
  /** Of the template that it was aimed with. */
  squares: z.array(squareSchema).default([]),
  /** For the action's results: where it bursts from, and what the GM has said in the map's place. */
  position: valuesSchema.default({}),
  /** The foes in reach have been offered their attacks. */
  hasProvoked: z.boolean().optional(),
  swift: z.boolean(),
  /** Turns of the caster still to begin before it lands. */
  roundsLeft: z.int(),
  /** Waits within the turn, so that the GM can enter a blow that comes first. */
  held: z.boolean(),
  uncentred: z.boolean(),
  declared: z.boolean(),
  strains: z.array(strainSchema),
});
export type Cast = z.infer<typeof castSchema>;

/** A readied counterspell, and what is known once its opponent casts. */
const watchSchema = z.object({
  opponentId: z.string(),
  feet: z.int(),
  aimedAtMe: z.boolean(),
  identified: z.boolean(),
  /** The dispel that is being rolled for. */
  dispel: spellSchema.nullable(),
});
export type Watch = z.infer<typeof watchSchema>;

export const casterContextSchema = z.object({
  cast: castSchema.nullable(),
  watch: watchSchema.nullable(),
  usedStandard: z.boolean(),
  usedSwift: z.boolean(),
});
export type CasterContext = z.infer<typeof casterContextSchema>;

export const casterSignalSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('begin'), cast: castSchema }),
  z.object({ type: z.enum(['ready', 'opponentCasts']), opponentId: z.string() }),
  z.object({ type: z.literal('strained'), strains: z.array(strainSchema) }),
  z.object({ type: z.enum(['turnStarted', 'proceed', 'release', 'countered', 'giveUp']) }),
]);
type CasterSignal = z.infer<typeof casterSignalSchema>;

export interface Scene {
  context: CasterContext;
  event: MachineEvent<CasterSignal>;
}

export const AT_REST: CasterContext = {
  cast: null,
  watch: null,
  usedStandard: false,
  usedSwift: false,
};

export function casterContext(world: World, id: string): CasterContext {
  const stored = world.casting(id);
  return stored ? storedContext(casterContextSchema, stored) : AT_REST;
}

export const toCaster = signalCaster<CasterSignal>;

export function castIn({ context }: Scene): Cast {
  return required(context.cast);
}

export function watchIn({ context }: Scene): Watch {
  return required(context.watch);
}
