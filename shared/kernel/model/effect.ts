import { z } from 'zod';
import { valuesSchema } from '../forms/field';
import { actionSchema, originSchema } from './action';
import { squareSchema } from './map';

export const bonusSchema = z.object({
  stat: z.string(),
  value: z.int(),
  type: z.string(),
  /** It counts only against this, such as "evil" or "fear". */
  against: z.string().max(80).optional(),
});
export type Bonus = z.infer<typeof bonusSchema>;

const edgeSchema = z.enum(['start', 'end']);
export type TurnEdge = z.infer<typeof edgeSchema>;

const openEnds = [
  z.object({ kind: z.literal('rest') }),
  z.object({ kind: z.literal('manual') }),
  z.object({ kind: z.literal('duel'), duelId: z.string() }),
] as const;

const durationSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('rounds'),
    rounds: z.int(),
    edge: edgeSchema,
    /** Null ties it to the turn under way. */
    anchorId: z.string().nullable(),
  }),
  z.object({ kind: z.literal('seconds'), seconds: z.int() }),
  ...openEnds,
]);
export type Duration = z.infer<typeof durationSchema>;

const endSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('turn'),
    /** Rounds still to begin before the one it ends in. Being relative, it carries between fights. */
    roundsLeft: z.int(),
    edge: edgeSchema,
    /** A place in the order. If that never comes up, the effect ends with the round. */
    anchorId: z.string().nullable(),
  }),
  z.object({ kind: z.literal('clock'), at: z.int() }),
  ...openEnds,
]);
export type EffectEnd = z.infer<typeof endSchema>;

/** An action that an effect runs on a bearer, each time that a fact is told of them. */
export const triggerSchema = z.object({
  on: z.enum([
    ...([
      'turnStarted',
      'turnEnded',
      'damaged',
      'healed',
      'dropped',
      'died',
      'rested',
      'attacked',
    ] as const),
    // These act on the other party: whoever hits the bearer in melee, and whom the bearer hits.
    ...(['struck', 'struckUpClose', 'hits'] as const),
    // The bearer chooses the moment, and the targets.
    'used',
    // The GM chooses the moment, and it acts on the bearer.
    'called',
    // These three are for an area alone.
    ...(['appeared', 'entered', 'sourceTurnStarted'] as const),
  ]),
  action: actionSchema,
});
export type Trigger = z.infer<typeof triggerSchema>;

/** Whether it acts on someone other than the bearer, and so for them. */
export function actsOnOthers({ on }: Pick<Trigger, 'on'>): boolean {
  return on === 'used' || on === 'struck' || on === 'struckUpClose' || on === 'hits';
}

/** What of its bearer's other effects does nothing for as long as an effect lasts. */
export const suspensionSchema = z.strictObject({
  conditions: z.array(z.string().max(80)).max(20).optional(),
  /** Penalties of these types stay. */
  bonusTypes: z.array(z.string().max(80)).max(20).optional(),
  /** These two take the whole of an effect. */
  kinds: z.array(z.string().max(80)).max(20).optional(),
  spellsUpTo: z.int().min(0).max(99).optional(),
  /** Only what came before it, or after it. One from an area is as old as that. */
  age: z.enum(['older', 'newer']).optional(),
});
export type Suspension = z.infer<typeof suspensionSchema>;

const areaSchema = z.object({
  insideIds: z.array(z.string()),
  squares: z.array(squareSchema),
  /** Where it lies, wherever its caster goes. One that moves with a creature has none. */
  encounterId: z.string().optional(),
  /** Its squares are difficult terrain. */
  isRough: z.boolean().optional(),
  /** Moving within it counts as entering it. */
  hampersMoves: z.boolean().optional(),
  /** How many feet one can see in it, as in a fog. */
  sight: z.int().optional(),
  /** It lies so far around a creature, and goes where that goes unless it stays. */
  centre: z.object({ id: z.string(), feet: z.int(), stays: z.boolean().optional() }).optional(),
  /** It does nothing to these, though they may be inside. */
  sparedIds: z.array(z.string()).optional(),
  /** Those who have had what it does only once. */
  metIds: z.array(z.string()).optional(),
  /** It does nothing until it is set off. Then it lasts so long or, with null, acts once and is gone. */
  idle: z.object({ lasts: durationSchema.nullable() }).optional(),
});

const traitsSchema = z.object({
  name: z.string(),
  sourceId: z.string().nullable(),
  /** The id of the rule that imposed it, by which that rule finds it and it does not stack with its like. */
  origin: z.string().optional(),
  /** Effects with the same one end together, as the two sides of a grapple do. */
  tie: z.string().optional(),
  /** Makes it an area. Its caster bears it, and its triggers act on those inside. */
  area: areaSchema.optional(),
  /** The area that it comes from. It ends with that, and on whoever leaves it. */
  within: z.string().optional(),
  /** How long it outlasts that. */
  lingers: durationSchema.optional(),
  /** The number that its spell gave it, such as how many negative levels it is. */
  amount: z.int().optional(),
  /** Defences that it lends, as the game prints them. With `absorbs`, it ends once they have stopped so much. */
  wards: z.object({ text: z.string(), absorbs: z.int().nullable() }).optional(),
  conditions: z.array(z.string()),
  bonuses: z.array(bonusSchema),
  spell: z
    .object({ name: z.string(), level: z.int(), casterLevel: z.int(), dispelBonus: z.int() })
    .nullable(),
  /** Limits the bonuses to casting one of the bearer's spells. */
  onlyForSpellId: z.string().optional(),
  /** Limits what it does for the bearer's attacks to one weapon, or one sort of them. */
  onlyWith: z.string().optional(),
  /** It ends with the first roll that one of its bonuses counts for. */
  isForOneRoll: z.boolean().optional(),
  suspends: suspensionSchema.optional(),
  /** What it is to a remedy, such as "poison", and the DC that a remedy may have to meet. */
  kinds: z.array(z.string()).optional(),
  dc: z.int().optional(),
  /** What the effect means to the ruleset that made it. */
  marks: valuesSchema.optional(),
  /** Those marks in words. */
  says: z.string().optional(),
  triggers: z.object({ origin: originSchema, list: z.array(triggerSchema) }).optional(),
});

/** An effect before anyone bears it. */
export const effectPlanSchema = traitsSchema.extend({ duration: durationSchema });
export type EffectPlan = z.infer<typeof effectPlanSchema>;

/** One casting is one effect, however many bear it, so ending it ends all that it granted. */
export const effectSchema = traitsSchema.extend({
  id: z.string(),
  bearerIds: z.array(z.string()),
  end: endSchema,
});
export type Effect = z.infer<typeof effectSchema>;

export function plainEffect(name: string, duration: Duration): EffectPlan {
  return { name, duration, sourceId: null, conditions: [], bonuses: [], spell: null };
}

/** The kind of what a spell has left behind. No magic keeps it up, so none can be dispelled or suspended. */
export const INSTANTANEOUS = 'instantaneous';

export function isOfKind({ kinds = [] }: Effect, wanted: readonly string[]): boolean {
  return kinds.some((kind) => wanted.includes(kind));
}
