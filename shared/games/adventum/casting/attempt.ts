import { z } from 'zod';
import { signalCaster } from '../../../features/casting/caster';
import { modifierSchema } from '../../../kernel/dice/roll';
import { spellSchema } from '../../../kernel/model/combatant';
import type { Consequence } from '../../../kernel/model/consequence';
import type { MachineEvent } from '../../../kernel/rules/machine';
import { sideEffectSchema, type SideEffect } from '../sheet/settings';

/** A side effect on its way to being applied. A quirk reads two of them differently. */
const twistSchema = sideEffectSchema.extend({ isQuirk: z.boolean(), colour: z.string() });
export type Twist = z.infer<typeof twistSchema>;

const intentSchema = z.object({
  spell: spellSchema,
  targetIds: z.array(z.string()),
  modifiers: z.array(modifierSchema),
});
export type Intent = z.infer<typeof intentSchema>;

const attemptSchema = intentSchema.extend({
  failed: z.boolean(),
  /** Rolls on the side-effect table still to make, and made so far. */
  owed: z.int(),
  rolled: z.int(),
  /** Those that still need the GM's word, and those that are ready. */
  unsettled: z.array(twistSchema),
  settled: z.array(twistSchema),
});
export type Attempt = z.infer<typeof attemptSchema>;

export const casterContextSchema = z.object({ attempt: attemptSchema.nullable() });
export type CasterContext = z.infer<typeof casterContextSchema>;

export const casterSignalSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('begin'), intent: intentSchema }),
]);
type CasterSignal = z.infer<typeof casterSignalSchema>;

export interface Scene {
  context: CasterContext;
  event: MachineEvent<CasterSignal>;
}

export function begin(id: string, intent: Intent): Consequence {
  return signalCaster<CasterSignal>(id, { type: 'begin', intent });
}

export function twistOf({ label, does, dice, text }: SideEffect, isQuirk: boolean): Twist {
  return { label, does, dice, text, isQuirk, colour: '' };
}
