import { points, type Term } from '../../../actions/language/quantity';
import { findCheck } from '../../../actions/nodes/check';
import { damage } from '../../../actions/nodes/damage';
import type { Dice } from '../../../kernel/dice/notation';
import type { Values } from '../../../kernel/forms/field';
import { type Action, asTargets, originOf, type Performance } from '../../../kernel/model/action';
import type { Spell } from '../../../kernel/model/combatant';
import type { Square } from '../../../kernel/model/map';
import { oncePer } from '../../../kernel/once';
import type { World } from '../../../kernel/rules/world';
import type { AreaShape } from '../../../kernel/rules/offer';
import { type Power, powerFor } from './casters';
import { levelsAdded } from './feats';
import { areaOf, hasFeat, metamagicAction, workingLevel } from './metamagic';
import { detailsOf } from './sheet';
import { dispelling } from './action-checks/dispelling';

// What a spell comes to in the hands of one caster.

const TOUCH_FEET = 5;

/** Null is a spell that never leaves its caster, or that has no limit. */
export function rangeInFeet(spell: Spell, casterLevel: number): number | null {
  const { range, feet, shape } = detailsOf(spell);
  const times = hasFeat(spell, 'enlarge') ? 2 : 1;
  const ranges = {
    personal: null,
    touch: TOUCH_FEET,
    close: times * (25 + 5 * Math.floor(casterLevel / 2)),
    medium: times * (100 + 10 * casterLevel),
    long: times * (400 + 40 * casterLevel),
    fixed: Math.max(
      feet,
      hasFeat(spell, 'widen') && shape !== 'burst' ? (areaOf(spell)?.feet ?? 0) : 0,
    ),
    perLevel: feet * casterLevel,
    unlimited: null,
  };
  return ranges[range];
}

export function shapeToAim(spell: Spell, casterLevel: number): AreaShape | undefined {
  const area = areaOf(spell);
  if (!area) return undefined;
  const round = detailsOf(spell).spreads ? 'spread' : 'burst';
  const shape = area.shape === 'cone' || area.shape === 'line' ? area.shape : round;
  return { shape, feet: area.feet, range: rangeInFeet(spell, casterLevel) };
}

export function saveDc(spell: Spell, { modifier }: Power): number {
  return 10 + workingLevel(spell) + modifier + detailsOf(spell).extraDc;
}

function largerDie({ count, sides }: Dice): Dice {
  const larger = sides === 3 ? 6 : sides === 6 ? 8 : sides;
  return { count, sides: count === 1 ? larger : sides };
}

/** The spell's action, with a cantrip's damage expanded: a larger die, and the ability modifier. */
export function actionWith(spell: Spell, { expandedCantrips, modifier }: Power): Action {
  const action = metamagicAction(spell);
  if (spell.level > 0 || !expandedCantrips) return action;
  const { adjusted } = detailsOf(spell);
  const expanded = (term: Term, index: number): Term =>
    adjusted || index > 0 ? term : { ...term, dice: term.dice.map(largerDie) };
  return damage.changedIn(action, ({ amount }) => ({
    amount: [...amount.map(expanded), points(modifier, 'ability')],
  }));
}

/** A spell, and what it is aimed at. */
export interface AimedSpell {
  spell: Spell;
  targetIds: string[];
  effectId: string;
  squares?: Square[];
  position?: Values;
}

export function performanceOf(
  world: World,
  casterId: string,
  { spell, targetIds, effectId, squares = [], position = {} }: AimedSpell,
): Performance {
  const power = powerFor(world, casterId, spell);
  return {
    action: actionWith(spell, power),
    origin: originOf(spell.name, {
      sourceId: casterId,
      casterLevel: power.casterLevel,
      spellLevel: workingLevel(spell),
      dc: saveDc(spell, power),
    }),
    targets: asTargets(targetIds),
    results: {
      effectId,
      squares,
      ...position,
      firstId: targetIds[0] ?? '',
      isMelee: detailsOf(spell).range === 'touch',
    },
  };
}

/** What a spell takes from a pool when it is cast unprepared. */
export function costOf(spell: Spell): number {
  return (detailsOf(spell).cost ?? spell.level) + levelsAdded(detailsOf(spell));
}

/** What a dispel adds to its check when it counters. Null for any other spell. */
export const dispelBonus = oncePer(
  ({ action }: Spell): number | null => findCheck(dispelling, action)?.terms.counterBonus ?? null,
);
