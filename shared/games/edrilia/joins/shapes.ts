import { attacksNow } from '../sheet/lent-attacks';
import { spaceUnder } from '../sheet/nature';
import type { Shape } from '../sheet/physique';
import type { Join } from './join';

export interface ShapesLent {
  shape?: Shape;
  /** It has no armor and no attacks, and drifts. */
  isGaseous?: true;
  /** Its shield does not count. */
  dropsShield?: true;
  hasIronFists?: true;
  /** Its base attack is its character level. */
  fightsAtLevel?: true;
  /** Its weapon deals the dice of one so many sizes larger. */
  strikesLarger?: number;
  /** In feet, and in armor that is not light. Such a flier cannot run. */
  flies?: { feet: number; inArmor: number };
  /** Unless it flies. */
  speedAtMost?: number;
  /** What still harms it, where it is. */
  harmedBy?: 'force' | 'nothing';
  /** Taken off all damage. */
  hardness?: number;
  /** It is easier to hit for those who see the invisible, and has no edge on them. */
  isBlinking?: true;
}

export const SHAPE_RULES = { spaceUnder, attacksNow };

export const shapesJoin: Join = {
  checks: [],
  steps: [],
  offers: () => [],
  prompts: () => [],
  react: () => [],
};
