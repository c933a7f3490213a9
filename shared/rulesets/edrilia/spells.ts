import { multiplied, type Dice } from '../../dice/notation';
import type { Spell } from '../../model/combatant';
import type { Duration } from '../../model/effect';
import { comparable } from '../../text';
import { lasting } from '../../tracker/effect-form';
import type { Amount } from '../../tracker/payload';
import { formulaIn } from '../../tracker/spell-parts';
import type { Power } from './casters';
import { detailsOf } from './sheet';

// What a spell comes to in the hands of one caster.

const TOUCH_FEET = 5;
const GREATER_DISPEL_BONUS = 4;

/** Null is a spell that never leaves its caster. */
export function rangeInFeet(spell: Spell, casterLevel: number): number | null {
  const { range, feet } = detailsOf(spell);
  const ranges = {
    personal: null,
    touch: TOUCH_FEET,
    close: 25 + 5 * Math.floor(casterLevel / 2),
    medium: 100 + 10 * casterLevel,
    long: 400 + 40 * casterLevel,
    fixed: feet,
  };
  return ranges[range];
}

export function saveDc(spell: Spell, { modifier }: Power): number {
  return 10 + spell.level + modifier + detailsOf(spell).extraDc;
}

function expanded({ count, sides }: Dice): Dice {
  const larger = sides === 3 ? 6 : sides === 6 ? 8 : sides;
  return { count, sides: count === 1 ? larger : sides };
}

export function amountFor(spell: Spell, power: Power): Amount | null {
  const { amount, amountKind: kind, scaling, cap, adjusted } = detailsOf(spell);
  const formula = formulaIn(amount);
  if (!formula) return null;

  const { casterLevel } = power;
  const steps = {
    none: 1,
    plus: casterLevel,
    each: casterLevel,
    half: Math.floor(casterLevel / 2),
    odd: Math.ceil(casterLevel / 2),
  };
  const scale = Math.max(1, Math.min(steps[scaling], cap ?? Infinity));
  const times = scaling === 'plus' ? 1 : scale;
  const hurts = kind === 'damage' || kind === 'nonlethal';
  const isExpanded = spell.level === 0 && hurts && power.expandedCantrips;
  return {
    kind,
    dice: multiplied(isExpanded && !adjusted ? formula.dice.map(expanded) : formula.dice, times),
    modifiers: [
      { label: '', value: formula.bonus * times },
      { label: 'caster level', value: scaling === 'plus' ? scale : 0 },
      { label: 'ability', value: isExpanded ? power.modifier : 0 },
    ],
  };
}

export function durationFor(spell: Spell, { casterLevel }: Power): Duration | null {
  const { length, unit, perLevel } = detailsOf(spell);
  return length === null ? null : lasting(length * (perLevel ? Math.max(1, casterLevel) : 1), unit);
}

/** What a dispel adds to its check when it counters. Null for any other spell. */
export function dispelBonus({ name }: Spell): number | null {
  const words = comparable(name).replace(/[(),]/g, '');
  if (words === 'dispel magic') return 0;
  return ['greater dispel magic', 'dispel magic greater'].includes(words)
    ? GREATER_DISPEL_BONUS
    : null;
}
