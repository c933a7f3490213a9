import { z } from 'zod';
import type { Values } from '../forms/field';
import { jsonSchema } from '../json';

/** Documents hold a node as plain data. Its kind, under `actions/nodes`, knows its fields. */
const nodeSchema = z.object({ kind: z.string() }).catchall(jsonSchema);
export type ActionNode = z.infer<typeof nodeSchema>;

/** What a spell, a blast or a blow does: a list of nodes, which can branch into more lists. */
export const actionSchema = z.array(nodeSchema);
export type Action = z.infer<typeof actionSchema>;

/** Where an action comes from, with the numbers that it was given as it began. */
export const originSchema = z.object({
  /** Null for the GM's own hand, and for a duel. */
  sourceId: z.string().nullable(),
  /** What the log calls it. */
  name: z.string(),
  casterLevel: z.int(),
  /** Null for what is no spell, and so cannot be dispelled. */
  spellLevel: z.int().nullable(),
  /** Of a save against it. */
  dc: z.int(),
  /** How much harder than usual its effects are to dispel. */
  dispelBonus: z.int(),
});
export type Origin = z.infer<typeof originSchema>;

export function originOf(name: string, known: Partial<Origin> = {}): Origin {
  return {
    sourceId: null,
    name,
    casterLevel: 1,
    spellLevel: null,
    dc: 0,
    dispelBonus: 0,
    ...known,
  };
}

export const shareSchema = z.enum(['full', 'half', 'quarter', 'none', 'double']);
export type Share = z.infer<typeof shareSchema>;

/** What a share leaves of an amount that is not of hit points. Only damage is ever doubled. */
export function lessened(amount: number, share: Share | undefined): number {
  return Math.floor(amount / (share === 'half' ? 2 : share === 'quarter' ? 4 : 1));
}

export const targetSchema = z.object({
  id: z.string(),
  /** Of any amount that reaches it. */
  share: shareSchema.optional(),
  /** The save that could halve that amount, whether it did or not. */
  halvedBy: z.string().optional(),
  /** Of any damage, where a spell is only partly real or only partly reaches it. */
  percent: z.number().optional(),
  /** Comes off that share. */
  less: z.int().optional(),
  /** Damage to it is rolled twice over. */
  isCritical: z.boolean().optional(),
});
export type Target = z.infer<typeof targetSchema>;

export function asTargets(ids: readonly string[]): Target[] {
  return ids.map((id) => ({ id }));
}

export function idsOf(targets: readonly Target[]): string[] {
  return targets.map(({ id }) => id);
}

/** An action as someone does it. */
export interface Performance {
  action: Action;
  origin: Origin;
  targets: Target[];
  /** What the casting has found out, for the game's own checks. */
  results?: Values;
}
