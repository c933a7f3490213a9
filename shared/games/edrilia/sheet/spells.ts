import type { Performance } from '../../../kernel/model/action';
import { points, type Term } from '../../../actions/language/quantity';
import { findCheck } from '../../../actions/nodes/check';
import { damage } from '../../../actions/nodes/damage';
import type { Dice } from '../../../kernel/dice/notation';
import { asTargets, originOf, type Action } from '../../../kernel/model/action';
import type { Spell } from '../../../kernel/model/combatant';
import type { World } from '../../../kernel/rules/world';
import { dispelling } from './action-checks';
import { powerFor, type Power } from './casters';
import { detailsOf } from './sheet';

// What a spell comes to in the hands of one caster.

const TOUCH_FEET = 5;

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

function largerDie({ count, sides }: Dice): Dice {
  const larger = sides === 3 ? 6 : sides === 6 ? 8 : sides;
  return { count, sides: count === 1 ? larger : sides };
}

/** The spell's action, with a cantrip's damage expanded: a larger die, and the ability modifier. */
export function actionWith(spell: Spell, { expandedCantrips, modifier }: Power): Action {
  if (spell.level > 0 || !expandedCantrips) return spell.action;
  const { adjusted } = detailsOf(spell);
  const expanded = (term: Term, index: number): Term =>
    adjusted || index > 0 ? term : { ...term, dice: term.dice.map(largerDie) };
  return damage.changedIn(spell.action, ({ amount }) => ({
    amount: [...amount.map(expanded), points(modifier, 'ability')],
  }));
}

export function performanceOf(
  world: World,
  casterId: string,
  { spell, targetIds, effectId }: { spell: Spell; targetIds: string[]; effectId: string },
): Performance {
  const power = powerFor(world, casterId, spell);
  return {
    action: actionWith(spell, power),
    origin: originOf(spell.name, {
      sourceId: casterId,
      casterLevel: power.casterLevel,
      spellLevel: spell.level,
      dc: saveDc(spell, power),
    }),
    targets: asTargets(targetIds),
    results: { effectId, isMelee: detailsOf(spell).range === 'touch' },
  };
}

/** What a spell takes from a pool when it is cast unprepared. */
export function costOf(spell: Spell): number {
  return detailsOf(spell).cost ?? spell.level;
}

/** What a dispel adds to its check when it counters. Null for any other spell. */
export function dispelBonus({ action }: Spell): number | null {
  return findCheck(dispelling, action)?.terms.counterBonus ?? null;
}
