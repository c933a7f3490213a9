import { z } from 'zod';
import { d } from '../../kernel/dice/notation';
import type { Roll } from '../../kernel/dice/roll';
import { termsSchema, type Terms } from '../../kernel/model/duel-terms';
import type { DuelSettings } from './settings';

export { termsSchema, type Terms };

export const endSchema = z.enum(['left', 'right']);
export type End = z.infer<typeof endSchema>;

const pushSchema = z.object({
  /** Null is a tie. */
  toward: endSchema.nullable(),
  why: z.enum(['contest', 'hit', 'helpless', 'hand']),
  /** The left one's, then the right one's. */
  totals: z.tuple([z.number(), z.number()]).nullable(),
});
export type Push = z.infer<typeof pushSchema>;

const endingSchema = z.object({
  kind: z.enum(['detonation', 'burst', 'fizzle']),
  at: endSchema.nullable(),
  damage: z.int().nullable(),
  /** How far the loser flew, and how much more a wall prevented. */
  feet: z.int().nullable(),
  prevented: z.int(),
  /** Damage from the wall. */
  impact: z.int(),
});
export type Ending = z.infer<typeof endingSchema>;

export const duelContextSchema = termsSchema.extend({
  zones: z.int(),
  pushesToWin: z.int(),
  /** Zones from the middle; positive is toward the right. */
  offset: z.int(),
  pushes: z.array(pushSchema),
  /** The duellist whose concentration is being checked. */
  struck: endSchema.nullable(),
  ending: endingSchema.nullable(),
});
export type DuelContext = z.infer<typeof duelContextSchema>;

export function trackOf(settings: DuelSettings): Pick<DuelContext, 'zones' | 'pushesToWin'> {
  const zones = Number(settings.duelZones);
  return { zones, pushesToWin: (zones + (settings.duelDetonates === 'leaving' ? 1 : -1)) / 2 };
}

export function opposite(end: End): End {
  return end === 'left' ? 'right' : 'left';
}

export function idAt({ leftId, rightId }: Terms, end: End): string {
  return end === 'left' ? leftId : rightId;
}

export function endOf({ leftId }: Terms, id: string): End {
  return id === leftId ? 'left' : 'right';
}

export function contestRoll(rollerId: string, label: string, casterLevel: number): Roll {
  return {
    rollerId,
    label,
    dice: d(20),
    modifiers: [{ label: 'caster level', value: casterLevel }],
  };
}

export function shifted(offset: number, toward: End | null): number {
  return toward === null ? offset : offset + (toward === 'right' ? 1 : -1);
}

export function pushed(duel: DuelContext, push: Push): Pick<DuelContext, 'offset' | 'pushes'> {
  return { offset: shifted(duel.offset, push.toward), pushes: [...duel.pushes, push] };
}

/** The end that the orb has reached, if it has. */
export function reached({
  offset,
  pushesToWin,
}: Pick<DuelContext, 'offset' | 'pushesToWin'>): End | null {
  if (Math.abs(offset) < pushesToWin) return null;
  return offset > 0 ? 'right' : 'left';
}

/** Counted from 1 at the left. */
export function zoneOf({ zones, offset }: DuelContext): number {
  return Math.min(zones, Math.max(1, (zones + 1) / 2 + offset));
}

export const FEET_PER_LEVEL = 5;

/** Dice for hitting a solid object: one per full 10 feet prevented, and at least one. */
export function collisionDice(feetPrevented: number): number {
  return Math.max(1, Math.floor(feetPrevented / 10));
}
