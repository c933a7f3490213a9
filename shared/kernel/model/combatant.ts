import { z } from 'zod';
import { valuesSchema } from '../forms/field';
import { actionSchema } from './action';
import { imageIdSchema } from './map';

export const sideSchema = z.enum(['party', 'foes']);
export type Side = z.infer<typeof sideSchema>;

export const spellSchema = z.object({
  id: z.string(),
  name: z.string(),
  level: z.int(),
  /** The values of the ruleset's spell form. */
  details: valuesSchema,
  /** What it does once it goes off. Rules read this, and never the short form that wrote it. */
  action: actionSchema,
});
export type Spell = z.infer<typeof spellSchema>;

export const sheetSchema = z.object({
  name: z.string(),
  /** What the players call it, if that is not its name. */
  alias: z.string().default(''),
  /** A hazard has a place in the order but no body: a collapsing roof, a rising tide. */
  kind: z.enum(['creature', 'hazard']),
  side: sideSchema,
  /** The effect that has brought it here, and that it leaves with. */
  summonedBy: z.string().optional(),
  hidden: z.boolean(),
  /** Players see this foe's numbers. */
  revealed: z.boolean(),
  /** Squares across, on a map. */
  size: z.int(),
  portraitId: imageIdSchema.nullable(),
  maxHp: z.int(),
  initiativeBonus: z.int(),
  hitDice: z.string(),
  notes: z.string(),
  /** The text that it was imported from, or the GM's own. */
  statBlock: z.string(),
  /** The values of the ruleset's sheet form. */
  stats: valuesSchema,
  spells: z.array(spellSchema),
});
export type Sheet = z.infer<typeof sheetSchema>;

export const vitalsSchema = z.object({
  hp: z.int(),
  /** Wounds that a lowered maximum had no room for. They come back if it is raised before healing. */
  spared: z.int().optional(),
  temporary: z.int().min(0),
  /** The effect that granted the temporary points, and takes them back when it ends. */
  temporaryFrom: z.string().nullable(),
  nonlethal: z.int().min(0),
  /** The ruleset's tallies. A missing one is 0, so a pool is stored as points spent. */
  counters: z.record(z.string(), z.int().min(0)),
});
export type Vitals = z.infer<typeof vitalsSchema>;

export const harmKindSchema = z.enum(['damage', 'nonlethal', 'healing', 'temporary']);
export type HarmKind = z.infer<typeof harmKindSchema>;

/** A creature that the party has summoned is on its side, and no member of it. */
export function isMember({ side, summonedBy }: Sheet): boolean {
  return side === 'party' && !summonedBy;
}
