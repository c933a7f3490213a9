// What spells lend that is no number, no condition and no printed defence. The keys are stored.

import type { Effect } from '../../../kernel/model/effect';
import type { World } from '../../../kernel/rules/world';

import type { ShapesLent } from '../joins/shapes';
import type { AreasLent } from '../joins/areas';
import type { WardsLent } from '../joins/wards';
import type { BlastsLent } from '../joins/blasts';
import type { MindsLent } from '../joins/minds';

export interface Lent extends ShapesLent, AreasLent, WardsLent, BlastsLent, MindsLent {
  /** More dice on each hit, as an attack line has them after "plus". */
  extraDamage?: string;
  /** What its weapon counts as against damage reduction. */
  weaponTraits?: string[];
  /** In place of its weapon's own. */
  weaponDice?: string;
  isKeen?: true;
  /** Against this alignment, each threat is a critical hit. */
  confirmsAgainst?: string;
  ignoresConcealment?: true;
  sees?: 'invisible' | 'truly';
  /** It gains nothing from invisibility or, if by light, from a blur. */
  outlinedBy?: 'dust' | 'light';
  /** Its miss chance is an illusion. */
  isBlur?: true;
  /** Its amount is so many images of its bearer. */
  areImages?: true;
  /** The types of damage that it halves. */
  halves?: string[];
  /** A Reflex save for half avoids all of this type. */
  evades?: string;
  /** Spell resistance, against the casters of one alignment. */
  resists?: { alignment: string; spellResistance: number };
  /** No spell up to this level reaches it from outside its area. */
  barsLevel?: number;
  /** Its bonus to AC holds against an incorporeal touch. */
  isForce?: true;
  /** It is one size larger or smaller than its sheet says. */
  resizes?: 1 | -1;
  /** Shown with each attack roll at its bearer. */
  warning?: string;
}

/** What each of these effects lends of one thing. */
export function lentBy<Key extends keyof Lent>(
  effects: readonly Effect[],
  key: Key,
): NonNullable<Lent[Key]>[] {
  return effects.flatMap(({ marks }) =>
    marks?.[key] === undefined ? [] : [marks[key] as NonNullable<Lent[Key]>],
  );
}

export function lentTo<Key extends keyof Lent>(
  world: World,
  id: string,
  key: Key,
): NonNullable<Lent[Key]>[] {
  return lentBy(world.effectsOn(id), key);
}
