import { signalCaster } from '../../engine/caster';
import { held, type MachineEvent } from '../../engine/machine';
import type { World } from '../../engine/world';
import type { Spell } from '../../model/combatant';
import type { Strain } from './checks';

/** A spell being cast. It holds its own copy of the spell, so an edit cannot change it midway. */
export interface Cast {
  spell: Spell;
  /** With metamagic, which is the level that concentration feels. */
  level: number;
  targetIds: string[];
  /** The spell that a dispel is aimed at. */
  effectId: string;
  swift: boolean;
  /** Turns of the caster still to begin before it lands. */
  roundsLeft: number;
  /** Waits within the turn, so that the GM can enter a blow that comes first. */
  held: boolean;
  uncentred: boolean;
  declared: boolean;
  strains: Strain[];
}

/** A readied counterspell, and what is known once its opponent casts. */
export interface Watch {
  opponentId: string;
  feet: number;
  aimedAtMe: boolean;
  identified: boolean;
  /** The dispel that is being rolled for. */
  dispel: Spell | null;
}

export interface CasterContext {
  cast: Cast | null;
  watch: Watch | null;
  usedStandard: boolean;
  usedSwift: boolean;
}

type CasterSignal =
  | { type: 'begin'; cast: Cast }
  | { type: 'ready' | 'opponentCasts'; opponentId: string }
  | { type: 'strained'; strains: Strain[] }
  | { type: 'turnStarted' | 'proceed' | 'release' | 'countered' | 'giveUp' };

export interface Scene {
  context: CasterContext;
  event: MachineEvent<CasterSignal>;
}

export const AT_REST: CasterContext = {
  cast: null,
  watch: null,
  usedStandard: false,
  usedSwift: false,
};

export function casterContext(world: World, id: string): CasterContext {
  return { ...AT_REST, ...world.casting(id)?.context };
}

export const toCaster = signalCaster<CasterSignal>;

export function castIn({ context }: Scene): Cast {
  return held(context.cast);
}

export function watchIn({ context }: Scene): Watch {
  return held(context.watch);
}
