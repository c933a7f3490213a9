import type { SpellValues } from '../../sheet/sheet';

/** A piece of the spell form. A starter spell is a row of these. */
export type Trait = Partial<SpellValues>;

export const AREA: Trait = { area: true };
export const ATTACK: Trait = { attack: true };
export const LIGHT: Trait = { descriptor: 'light' };
export const DARKNESS: Trait = { descriptor: 'darkness' };

export const FULL_ROUND: Trait = { time: 'rounds', rounds: 1 };
/** An hour, which is the most that the form holds. */
export const LONGEST_CASTING: Trait = { time: 'rounds', rounds: 600 };

// A save negates, unless one of the last two follows it.
export const FORTITUDE: Trait = { save: 'fortitude' };
export const REFLEX: Trait = { save: 'reflex' };
export const WILL: Trait = { save: 'will' };
export const HALF: Trait = { onSave: 'half' };
export const DAMAGE_ANYWAY: Trait = { onSave: 'full' };

type Amount = (dice: string, scaling?: SpellValues['scaling'], cap?: number) => Trait;

function amountOf(amountKind: SpellValues['amountKind'], more: Trait = {}): Amount {
  return (amount, scaling = 'none', cap) => ({
    ...more,
    amount,
    amountKind,
    scaling,
    cap: cap ?? null,
  });
}

export const damage = amountOf('damage');
export const blast = amountOf('damage', { ...AREA, ...REFLEX, ...HALF });
export const heals = amountOf('healing');
export const cushions = amountOf('temporary');

export function lasts(length: number, unit: SpellValues['unit']): Trait {
  return { length, unit };
}

export function perLevel(length: number, unit: SpellValues['unit']): Trait {
  return { length, unit, perLevel: true };
}

// The usual durations, all for each caster level.
export const ROUNDS = perLevel(1, 'rounds');
export const MINUTES = perLevel(1, 'minutes');
export const TENS_OF_MINUTES = perLevel(10, 'minutes');
export const HOURS = perLevel(1, 'hours');
export const DAYS = perLevel(1, 'days');

export function leaves(condition: string): Trait {
  return { condition };
}

export const D20_ROLLS = ['attack', 'saves', 'skills'];

export function bonus(value: number, type: string, ...stats: string[]): Trait {
  return { bonuses: stats.map((stat) => ({ stat, value, type })) };
}

export function warded(value: number): Trait {
  return combined([bonus(value, 'deflection', 'defense'), bonus(value, 'resistance', 'saves')]);
}

/** Bonuses gather; of anything else, the last one stands. */
export function combined(traits: Trait[]): Trait {
  const merged = traits.reduce((all, trait) => ({ ...all, ...trait }), {});
  return { ...merged, bonuses: traits.flatMap(({ bonuses = [] }) => bonuses) };
}
