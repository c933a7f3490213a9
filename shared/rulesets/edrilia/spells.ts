import { multiplied, type Dice, type Formula } from '../../dice/notation';
import type { Spell } from '../../model/combatant';
import type { Duration } from '../../model/effect';
import { comparable } from '../../text';
import { lasting } from '../../tracker/effect-form';
import type { Amount } from '../../tracker/payload';
import { formulaIn } from '../../tracker/spell-parts';
import type { Power } from './casters';
import { detailsOf, type Details } from './sheet';

// What a spell comes to in the hands of one caster.

const TOUCH_FEET = 5;
const ONE_POINT: Formula = { dice: [], bonus: 1 };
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

function isAdded({ scaling }: Details): boolean {
  return scaling === 'plus' || scaling === 'adds';
}

/** How many times a spell's dice are rolled, or its step is added. A spell rolls at least once. */
function stepsAt(details: Details, casterLevel: number): number {
  const { scaling, stepLevels, cap } = details;
  const level = Math.max(1, casterLevel);
  const steps = {
    none: 1,
    plus: level,
    each: level,
    half: Math.floor(level / 2),
    odd: Math.ceil(level / 2),
    every: Math.floor(level / stepLevels),
    adds: Math.floor(level / stepLevels),
  };
  return Math.max(isAdded(details) ? 0 : 1, Math.min(steps[scaling], cap ?? Infinity));
}

/** A spell's formula once it has grown by so many steps. */
export function formulaAfter(steps: number, base: Formula, details: Details): Formula {
  if (!isAdded(details)) return { dice: multiplied(base.dice, steps), bonus: base.bonus * steps };
  const step = formulaIn(details.step) ?? ONE_POINT;
  return {
    dice: [...base.dice, ...(steps > 0 ? multiplied(step.dice, steps) : [])],
    bonus: base.bonus + step.bonus * steps,
  };
}

export function amountFor(spell: Spell, power: Power): Amount | null {
  const details = detailsOf(spell);
  const { amountKind: kind, adjusted } = details;
  const formula = formulaIn(details.amount);
  if (!formula) return null;

  const hurts = kind === 'damage' || kind === 'nonlethal';
  const isExpanded = spell.level === 0 && hurts && power.expandedCantrips;
  const base = isExpanded && !adjusted ? { ...formula, dice: formula.dice.map(expanded) } : formula;
  const { dice, bonus } = formulaAfter(stepsAt(details, power.casterLevel), base, details);
  const fromLevel = isAdded(details) ? bonus - base.bonus : 0;
  return {
    kind,
    dice,
    modifiers: [
      { label: '', value: bonus - fromLevel },
      { label: 'caster level', value: fromLevel },
      { label: 'ability', value: isExpanded ? power.modifier : 0 },
    ],
  };
}

/** In the spell's own unit, and never less than its length once. */
export function lengthAt(details: Details, casterLevel: number): number | null {
  const { length, perLevel, lengthLevels } = details;
  const times = perLevel ? Math.max(1, Math.floor(casterLevel / lengthLevels)) : 1;
  return length === null ? null : length * times;
}

export function durationFor(spell: Spell, { casterLevel }: Power): Duration | null {
  const details = detailsOf(spell);
  const length = lengthAt(details, casterLevel);
  return length === null ? null : lasting(length, details.unit);
}

/** What a spell takes from a pool when it is cast unprepared. */
export function costOf(spell: Spell): number {
  return detailsOf(spell).cost ?? spell.level;
}

/** What a dispel adds to its check when it counters. Null for any other spell. */
export function dispelBonus({ name }: Spell): number | null {
  const words = comparable(name).replace(/[(),]/g, '');
  if (words === 'dispel magic') return 0;
  return ['greater dispel magic', 'dispel magic greater'].includes(words)
    ? GREATER_DISPEL_BONUS
    : null;
}
