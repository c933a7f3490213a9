import { z } from 'zod';
import { numberOf, rollerWith } from '../../../actions/numbers/number-of';
import { groundSchema } from '../../../features/areas/spell-area';
import { attemptIn, signalCaster } from '../../../features/casting/caster';
import { stillLiving } from '../../../features/casting/targets';
import { type Modifier, type Roll, sumOf } from '../../../kernel/dice/roll';
import { type Spell, spellSchema } from '../../../kernel/model/combatant';
import type { MachineEvent } from '../../../kernel/rules/machine';
import { turnBlock } from '../../../kernel/rules/offer';
import type { World } from '../../../kernel/rules/world';
import { actionsToCast, castingRoll, componentEdge, type EdgeRoller } from '../sheet/checks';
import { edgeOn, NUMBERS } from '../sheet/numbers';
import { settingsOf } from '../sheet/settings';
import { detailsOf, statsOf } from '../sheet/sheet';

/** What a spell needs both when it is begun and when it goes off. */
const needSchema = z.enum(['magic', 'components', 'sight', 'reach']);
export type Need = z.infer<typeof needSchema>;

/** What the GM declares. It holds its own copy of the spell, so an edit cannot change it midway. */
const intentSchema = z.object({
  spell: spellSchema,
  targetIds: z.array(z.string()),
  ground: groundSchema.optional(),
  willing: z.boolean(),
  /** The spell that a dispel works on. */
  effectId: z.string(),
  noFocus: z.boolean(),
  noVoice: z.boolean(),
  forced: z.boolean(),
  /** What the GM let it do without. If absent, that is everything for a forced spell. */
  waived: z.array(needSchema).optional(),
});
export type Intent = z.infer<typeof intentSchema>;

/** One spell on its way from the first action to its end. */
const attemptSchema = intentSchema.extend({
  done: z.int(),
  needed: z.int(),
  /** Actions that the turn spent by itself, which the GM can still turn into moves or have back. */
  unasked: z.int(),
  paused: z.boolean(),
  mishandled: z.int(),
  stunned: z.boolean(),
  errant: z.boolean(),
  /** Those still in the running for an errant spell. */
  luckIds: z.array(z.string()),
});
export type Attempt = z.infer<typeof attemptSchema>;

export const casterContextSchema = z.object({
  attempt: attemptSchema.nullable(),
  actionsUsed: z.int(),
});
export type CasterContext = z.infer<typeof casterContextSchema>;

export const casterSignalSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('begin'), intent: intentSchema }),
  z.object({
    type: z.enum(['turnStarted', 'distracted', 'stunned', 'dropSpell', 'move', 'pause', 'resume']),
  }),
]);
type CasterSignal = z.infer<typeof casterSignalSchema>;

export interface Scene {
  context: CasterContext;
  event: MachineEvent<CasterSignal>;
}

export const toCaster = signalCaster<CasterSignal>;

export function actionsNeeded(spell: Spell): number {
  return detailsOf(spell).instant ? 1 : actionsToCast(spell.level);
}

export function newAttempt(intent: Intent): Attempt {
  return {
    ...intent,
    done: 0,
    unasked: 0,
    needed: actionsNeeded(intent.spell),
    paused: false,
    mishandled: 0,
    stunned: false,
    errant: false,
    luckIds: [],
  };
}

/** Outside a fight nobody counts actions. */
export function actionsLeft(world: World, id: string, actionsUsed: number): number {
  if (!world.isFighting) return Infinity;
  if (turnBlock(world, id)) return 0;
  if (world.encounter.interruptingId === id) return 1;
  return Math.max(0, settingsOf(world).actionsPerTurn - actionsUsed);
}

/** The actions that stay spent if the spell in hand is given up. */
export function actionsChosen({ attempt, actionsUsed }: CasterContext): number {
  return Math.max(0, actionsUsed - (attempt?.unasked ?? 0));
}

/** A spell that was allowed to begin always gets its first action, in turn or out of it. */
export function actionsToSpend(scene: Scene): number {
  const { done, needed, paused } = attemptIn(scene);
  if (paused) return 0;
  const left = actionsLeft(scene.event.world, scene.event.self, scene.context.actionsUsed);
  return Math.min(needed - done, Math.max(left, scene.event.type === 'begin' ? 1 : 0));
}

export function missingComponents(
  world: World,
  id: string,
  declared: Partial<Pick<Intent, 'noFocus' | 'noVoice'>> = {},
): ('focus' | 'voice')[] {
  const noFocus = !statsOf(world, id).hasFocus || world.hasCondition(id, 'disarmed');
  const noVoice = world.hasCondition(id, 'silenced');
  return [
    ...(noFocus || declared.noFocus ? ['focus' as const] : []),
    ...(noVoice || declared.noVoice ? ['voice' as const] : []),
  ];
}

/** An effect’s Edge is for all checks, so plus counts here as minus does. One spell’s own does not. */
export function skillRoller(world: World, id: string, skill: 'discipline' | 'luck'): EdgeRoller {
  return { ...rollerWith(world, id, NUMBERS[skill]), edge: edgeOn(world, id) };
}

export function isUnwillingTouch({ spell, willing }: Intent): boolean {
  return detailsOf(spell).delivery === 'touch' && !willing;
}

export function castingRoller(world: World, id: string, attempt: Attempt): EdgeRoller {
  const attack = isUnwillingTouch(attempt) ? NUMBERS.meleeAttack : NUMBERS.spellAttack;
  const edge = [
    ...edgeOn(world, id, attempt.spell.id),
    ...componentEdge(missingComponents(world, id, attempt).map((component) => `no ${component}`)),
    { label: 'mishandled', value: 0 - attempt.mishandled },
  ];
  return { ...rollerWith(world, id, attack), edge };
}

/** One roll serves all of a spell's targets, so it meets the best defence among them. */
function defenseAgainst(world: World, attempt: Attempt): Modifier | null {
  const targetIds = stillLiving(world, attempt.targetIds);
  if (attempt.willing || targetIds.length === 0) return null;
  const isIndirect = detailsOf(attempt.spell).delivery === 'indirect';
  const defense = isIndirect ? NUMBERS.intelligence : NUMBERS.defense;
  const values = targetIds.map((id) => numberOf(world, id, defense).total);
  return { label: isIndirect ? 'Intelligence' : 'Defense', value: Math.max(...values) };
}

export function needsRoll(world: World, id: string, attempt: Attempt): boolean {
  return !attempt.willing || sumOf(castingRoller(world, id, attempt).edge) < 0;
}

export function rollToCast(world: World, id: string, attempt: Attempt): Roll {
  const defense = defenseAgainst(world, attempt);
  return castingRoll(castingRoller(world, id, attempt), {
    level: attempt.spell.level,
    missing: missingComponents(world, id, attempt).length,
    defense,
    dodgeable: defense !== null && detailsOf(attempt.spell).delivery === 'directed',
    goneOff: attempt.errant,
  });
}
