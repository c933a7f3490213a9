import { z } from 'zod';
import { type Rolled, rolledSchema } from '../dice/roll';
import { valuesSchema } from '../forms/field';
import { targetSchema } from './action';
import { harmKindSchema } from './combatant';
import { termsSchema } from './duel-terms';
import { type EffectPlan, effectPlanSchema } from './effect';
import { entrySchema } from './entry';
import { type Fact, factSchema } from './fact';
import { type Line, lineSchema } from './log';
import { squareSchema } from './map';
import { type Question, questionSchema } from './question';

const machineAddressSchema = z.object({ to: z.enum(['casting', 'duel']), id: z.string() });
export type MachineAddress = z.infer<typeof machineAddressSchema>;

/** Where an answer goes. A machine's question is void once the machine has left `state`. */
export const replySchema = z.discriminatedUnion('to', [
  machineAddressSchema.extend({ state: z.string() }),
  z.object({ to: z.literal('step'), name: z.string(), data: z.unknown() }),
]);
export type Reply = z.infer<typeof replySchema>;

/** The machine that receives it has the schema of the rest. */
const signalSchema = z.looseObject({ type: z.string() });
export type Signal = z.infer<typeof signalSchema>;

const damagePartSchema = z.object({ amount: z.int(), traits: z.array(z.string()) });
export type DamagePart = z.infer<typeof damagePartSchema>;

export const harmSchema = z.object({
  type: z.literal('harm'),
  kind: harmKindSchema,
  hits: z.array(
    targetSchema.extend({
      amount: z.int(),
      /** What the amount is made of, if it is not all of one kind. The harm's traits hold for each. */
      parts: z.array(damagePartSchema).optional(),
      note: z.string().optional(),
      /** What the GM should know, though it has changed nothing. */
      caveat: z.string().optional(),
    }),
  ),
  cause: z.string().optional(),
  /** Words from the ruleset's list, such as "magical". */
  traits: z.array(z.string()).optional(),
  /** It has passed the game's defences already. */
  soaked: z.boolean().optional(),
  rolls: z.array(rolledSchema).optional(),
});
export type Harm = z.infer<typeof harmSchema>;

/** All that rules can make happen. They return these; only the engine carries them out. */
export const consequenceSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('log'), line: lineSchema }),
  z.object({ type: z.literal('ask'), question: questionSchema, reply: replySchema.optional() }),
  z.object({ type: z.literal('send'), address: machineAddressSchema, signal: signalSchema }),
  z.object({ type: z.literal('step'), name: z.string(), data: z.unknown() }),
  z.object({ type: z.literal('fact'), fact: factSchema }),
  harmSchema,
  z.object({
    type: z.literal('count'),
    id: z.string(),
    counter: z.string(),
    by: z.int(),
    /** It can drop or kill, so that has to be looked for. */
    bearsOnHealth: z.boolean().optional(),
  }),
  z.object({
    type: z.literal('addEffect'),
    plan: effectPlanSchema,
    bearerIds: z.array(z.string()),
    /** Temporary hit points that last as long as the effect. */
    temporary: z.int().optional(),
  }),
  z.object({
    type: z.literal('endEffect'),
    effectId: z.string(),
    bearerIds: z.array(z.string()).optional(),
  }),
  /** Nonlethal damage goes, and no hit points come back. */
  z.object({ type: z.literal('ease'), id: z.string(), nonlethal: z.int() }),
  /** An effect's wards have stopped so many points. */
  z.object({ type: z.literal('absorb'), effectId: z.string(), points: z.int() }),
  z.object({
    type: z.literal('summon'),
    creature: entrySchema,
    count: z.int(),
    summonerId: z.string(),
    /** No spell holds them here, and they leave a corpse. */
    staysForGood: z.boolean().optional(),
    plan: effectPlanSchema,
  }),
  z.object({ type: z.literal('passTime'), seconds: z.int() }),
  z.object({ type: z.literal('setStats'), id: z.string(), values: valuesSchema }),
  z.object({
    type: z.literal('writeSpell'),
    id: z.string(),
    spellId: z.string().nullable(),
    values: valuesSchema,
  }),
  z.object({ type: z.literal('startDuel'), terms: termsSchema }),
  z.object({ type: z.literal('shove'), id: z.string(), to: squareSchema }),
  /** The players learn which spell this combatant has under way. */
  z.object({ type: z.literal('identify'), id: z.string() }),
  /** Marks the next log line as the GM's own decision. */
  z.object({ type: z.literal('overrule') }),
  z.object({ type: z.literal('takeReadied'), id: z.string(), triggerId: z.string() }),
]);
export type Consequence = z.infer<typeof consequenceSchema>;

/** The trait of all that spells and duels deal. */
export const MAGICAL = 'magical';

/** The trait of what fills an area. */
export const AREA = 'area';
/** The trait of what comes again each turn. */
export const CONTINUOUS = 'continuous';
/** Of healing that reaches the dead. */
export const REVIVING = 'reviving';

export type LogLine = Extract<Consequence, { type: 'log' }>;

/** A line for the GM alone. */
export function logLine(
  text: string,
  tone: Line['tone'] = 'plain',
  rolls: Rolled[] = [],
  detail?: string,
): LogLine {
  return { type: 'log', line: { text, tone, rolls, ...(detail ? { detail } : {}) } };
}

/** The GM lets a deed go ahead. The line comes first in its step, so Undo needs it to name the deed. */
export function waiver(deed: string, allowed: string, problem: string): Consequence[] {
  return [{ type: 'overrule' }, logLine(`${deed} is allowed ${allowed}.`, 'plain', [], problem)];
}

/** Lets the players see a line, or other words in its place. `about` is everyone whom those words name. */
export function forPlayers({ line }: LogLine, about: string[], text = line.text): LogLine {
  return { type: 'log', line: { ...line, told: { text, about } } };
}

/** For machines: the answer comes back to the one that asked. */
export function ask(question: Question): Consequence {
  return { type: 'ask', question };
}

export function raiseFact(fact: Fact): Consequence {
  return { type: 'fact', fact };
}

export function count(id: string, counter: string, by: number): Consequence {
  return { type: 'count', id, counter, by };
}

export function countOnHealth(id: string, counter: string, by: number): Consequence {
  return { type: 'count', id, counter, by, bearsOnHealth: true };
}

export function damage(id: string, amount: number, cause: string, rolls: Rolled[] = []): Harm {
  return { type: 'harm', kind: 'damage', hits: [{ id, amount }], cause, rolls };
}

export function impose(
  plan: EffectPlan,
  bearerIds: string[],
): Extract<Consequence, { type: 'addEffect' }> {
  return { type: 'addEffect', plan, bearerIds };
}

export function wait(seconds: number): Consequence {
  return { type: 'passTime', seconds };
}

/** Ends these effects on one bearer, and leaves them to any others. */
export function endOn(id: string, effects: readonly { id: string }[]): Consequence[] {
  return effects.map((effect) => ({ type: 'endEffect', effectId: effect.id, bearerIds: [id] }));
}
