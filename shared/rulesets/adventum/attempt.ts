import type { Modifier } from '../../dice/roll';
import { signalCaster } from '../../engine/caster';
import type { MachineEvent } from '../../engine/machine';
import type { Spell } from '../../model/combatant';
import type { Consequence } from '../../model/consequence';
import type { SideEffect } from './settings';

/** A side effect on its way to being applied. A quirk reads two of them differently. */
export interface Twist extends SideEffect {
  isQuirk: boolean;
  colour: string;
}

export interface Intent {
  spell: Spell;
  targetIds: string[];
  modifiers: Modifier[];
}

export interface Attempt extends Intent {
  failed: boolean;
  /** Rolls on the side-effect table still to make, and made so far. */
  owed: number;
  rolled: number;
  /** Those that still need the GM's word, and those that are ready. */
  unsettled: Twist[];
  settled: Twist[];
}

export interface CasterContext {
  attempt: Attempt | null;
}

export interface Scene {
  context: CasterContext;
  event: MachineEvent<{ type: 'begin'; intent: Intent }>;
}

export function begin(id: string, intent: Intent): Consequence {
  return signalCaster(id, { type: 'begin', intent });
}

export function twistOf({ label, does, dice, text }: SideEffect, isQuirk: boolean): Twist {
  return { label, does, dice, text, isQuirk, colour: '' };
}
