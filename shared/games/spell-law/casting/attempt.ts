import { z } from 'zod';
import { groundSchema } from '../../../features/areas/spell-area';
import { attemptIn, signalCaster } from '../../../features/casting/caster';
import { spellSchema, type Spell } from '../../../kernel/model/combatant';
import { storedContext, type MachineEvent } from '../../../kernel/rules/machine';
import type { World } from '../../../kernel/rules/world';
import { detailsOf } from '../sheet/sheet';
import { circumstancesSchema, type Circumstances } from './circumstances';

const attemptSchema = z.object({
  spell: spellSchema,
  said: circumstancesSchema,
  ground: groundSchema.optional(),
  /** Rounds that the spell takes at its usual pace, and those spent on it so far. */
  rounds: z.int(),
  done: z.int(),
  /** Prepared, and waiting for the GM's word. */
  held: z.boolean(),
  /** It was put on hold in this turn, whose work is therefore in `done` already. */
  workedThisTurn: z.boolean().optional(),
  /** It has been to the failure table. */
  shaken: z.boolean().optional(),
  /** Checks that are still to come before the casting roll. */
  checks: z.array(z.enum(['silent', 'risk', 'mastery'])),
  /** What the next roll on the failure table adds. */
  failure: z.object({ label: z.string(), value: z.number() }),
  extraLevels: z.int(),
});
export type Attempt = z.infer<typeof attemptSchema>;

export const casterContextSchema = z.object({
  attempt: attemptSchema.nullable(),
  /** A preparation that carries on while an intelligent item casts. */
  shelved: attemptSchema.nullable(),
  /** The rounds of the last spell, of the last item's spell, and the one borrowed from. */
  castRound: z.int(),
  itemRound: z.int(),
  borrowedRound: z.int(),
});
export type CasterContext = z.infer<typeof casterContextSchema>;

export const casterSignalSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('begin'), attempt: attemptSchema }),
  z.object({
    type: z.literal('castNow'),
    said: circumstancesSchema,
    ground: groundSchema.optional(),
  }),
  z.object({ type: z.enum(['turnStarted', 'hold', 'dropSpell']) }),
]);
type CasterSignal = z.infer<typeof casterSignalSchema>;

export interface Scene {
  context: CasterContext;
  event: MachineEvent<CasterSignal>;
}

export const AT_REST: CasterContext = {
  attempt: null,
  shelved: null,
  castRound: 0,
  itemRound: 0,
  borrowedRound: 0,
};

export function casterContext(world: World, id: string): CasterContext {
  const stored = world.casting(id);
  return stored ? storedContext(casterContextSchema, stored) : AT_REST;
}

export const toCaster = signalCaster<CasterSignal>;

export function newAttempt(spell: Spell, said: Circumstances, rounds: number): Attempt {
  return {
    spell,
    said,
    rounds,
    done: 0,
    held: false,
    checks: [],
    failure: { label: '', value: 0 },
    extraLevels: 0,
  };
}

/** Rounds still to spend, the casting round among them. */
export function roundsLeft({ rounds, done, said }: Attempt): number {
  return Math.max(1, rounds - Number(said.early) - done);
}

/** Rounds from first to last, as rushed as it is. */
export function roundsPlanned({ rounds, done, said }: Attempt): number {
  return Math.max(done, rounds - Number(said.early));
}

/** How many rounds' worth one turn holds. Outside a fight nobody counts. */
export function pace(world: World, id: string): number {
  if (!world.isFighting) return Infinity;
  return world.hasCondition(id, 'hasted') ? 2 : 1;
}

/** What `done` comes to if the spell is cast now. A turn that was spent holding it has yet to count. */
export function doneIfCastNow(world: World, id: string, attempt: Attempt): number {
  const { rounds, done, held, workedThisTurn } = attempt;
  return held && !workedThisTurn ? Math.min(rounds, done + pace(world, id)) : done;
}

export function isByItem({ spell }: Attempt): boolean {
  return detailsOf(spell).item !== '';
}

/** Notes the round of a spell. A second one in a round borrows the next. */
export function roundsUsed(scene: Scene): Partial<CasterContext> {
  const { world } = scene.event;
  if (!world.isFighting) return {};
  const { round } = world.encounter;
  if (isByItem(attemptIn(scene))) return { itemRound: round };
  return scene.context.castRound === round ? { borrowedRound: round + 1 } : { castRound: round };
}

/** Takes back `roundsUsed` for a spell that is dropped before anything has come of it. */
export function roundsGivenBack(scene: Scene): Partial<CasterContext> {
  const attempt = attemptIn(scene);
  if (attempt.shaken) return {};
  if (isByItem(attempt)) return { itemRound: 0 };
  const hasBorrowed = scene.context.borrowedRound > scene.event.world.encounter.round;
  return hasBorrowed ? { borrowedRound: 0 } : { castRound: 0 };
}
