import { z } from 'zod';
import { d } from '../dice/notation';
import type { Roll } from '../dice/roll';
import type { DuelSettings } from './settings';

export const termsSchema = z.object({
  leftId: z.string(),
  rightId: z.string(),
  /** The level of the countered spell. */
  level: z.int(),
  cause: z.string(),
});
export type Terms = z.infer<typeof termsSchema>;

export type End = 'left' | 'right';

export interface Push {
  /** Null is a tie. */
  toward: End | null;
  why: 'contest' | 'hit' | 'helpless' | 'hand';
  totals: [left: number, right: number] | null;
}

export interface Ending {
  kind: 'detonation' | 'burst' | 'fizzle';
  at: End | null;
  damage: number | null;
  /** How far the loser flew, and how much more a wall prevented. */
  feet: number | null;
  prevented: number;
  /** Damage from the wall. */
  impact: number;
}

export interface DuelContext extends Terms {
  zones: number;
  pushesToWin: number;
  /** Zones from the middle; positive is toward the right. */
  offset: number;
  pushes: Push[];
  /** The duellist whose concentration is being checked. */
  struck: End | null;
  ending: Ending | null;
}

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
