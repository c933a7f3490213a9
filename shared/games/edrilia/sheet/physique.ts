// What spells have made of a creature's body. The numbers that follow are in the files that read this.

import type { Effect } from '../../../kernel/model/effect';
import { oncePer } from '../../../kernel/once';
import { perMakeup } from '../../../kernel/rules/makeup';
import { lentBy, type Shape } from './lent';

export interface Physique {
  shape: Shape | null;
  /** In sizes. Several growths do not add up, and none works on another shape. */
  growth: number;
  isGaseous: boolean;
  dropsShield: boolean;
  hasIronFists: boolean;
  fightsAtLevel: boolean;
}

export const UNCHANGED: Physique = {
  shape: null,
  growth: 0,
  isGaseous: false,
  dropsShield: false,
  hasIronFists: false,
  fightsAtLevel: false,
};

/** It is `UNCHANGED` itself for most, so that a rule can stop there. */
export const physiqueUnder = oncePer((effects: readonly Effect[]): Physique => {
  const shape = lentBy(effects, 'shape').at(-1) ?? null;
  const steps = lentBy(effects, 'resizes').reduce<number>((sum, step) => sum + step, 0);
  const physique = {
    shape,
    growth: shape ? 0 : Math.sign(steps),
    isGaseous: lentBy(effects, 'isGaseous').length > 0,
    dropsShield: lentBy(effects, 'dropsShield').length > 0,
    hasIronFists: lentBy(effects, 'hasIronFists').length > 0,
    fightsAtLevel: lentBy(effects, 'fightsAtLevel').length > 0,
  };
  return Object.values(physique).some(Boolean) ? physique : UNCHANGED;
});

export const physiqueOf = perMakeup((world, id) => physiqueUnder(world.effectsOn(id)));
