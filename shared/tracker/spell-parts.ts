import { formulaSchema, type Formula } from '../dice/notation';
import { DEAD } from '../engine/reader';
import type { World } from '../engine/world';
import type { Spell } from '../model/combatant';
import { impose, type Consequence } from '../model/consequence';
import type { Bonus, Duration, EffectPlan } from '../model/effect';
import { plainEffect } from '../model/effect';
import { comparable } from '../text';

// The parts of a spell that mean the same in every ruleset.

/** The dice typed on a spell, which were checked when it was saved. */
export function formulaIn(text: string): Formula | null {
  return text === '' ? null : formulaSchema.parse(text);
}

interface Source {
  id: string;
  casterLevel: number;
  dispelBonus?: number;
}

/** What a spell leaves behind. With no duration of its own, a condition lasts until it is ended. */
export function spellEffect(
  { name, level }: Spell,
  source: Source,
  grants: { condition: string; bonuses: Bonus[]; duration: Duration | null },
): EffectPlan | null {
  const { condition, bonuses, duration } = grants;
  if (!duration && !condition && bonuses.length === 0) return null;
  // Death outlasts the spell that dealt it, so neither a dispel nor a timer can end it.
  if (condition === DEAD) {
    return { ...plainEffect(name, { kind: 'manual' }), sourceId: source.id, conditions: [DEAD] };
  }
  return {
    name,
    sourceId: source.id,
    conditions: condition ? [condition] : [],
    bonuses,
    spell: { name, level, casterLevel: source.casterLevel, dispelBonus: source.dispelBonus ?? 0 },
    duration: duration ?? { kind: 'manual' },
  };
}

/** A spell on a place has no bearer, so its caster carries the timer alone. */
export function timerOnCaster(
  spell: Spell,
  source: Source,
  duration: Duration | null,
): Consequence[] {
  const timer = spellEffect(spell, source, { condition: '', bonuses: [], duration });
  return timer ? [impose(timer, [source.id])] : [];
}

export function hasSpellNamed(world: World, id: string, name: string): boolean {
  return world.sheet(id).spells.some((spell) => comparable(spell.name) === comparable(name));
}
