import { checking } from '../../../../actions/nodes/check';
import type { Action, ActionNode } from '../../../../kernel/model/action';
import { concentrating } from '../../sheet/action-checks/concentrating';
import type { Proviso } from '../../sheet/provisos';
import { allies, caster, ends, field, foes, hitDice, lasts, negates, provided } from './steps';

// What spells of several schools have in common.

/** Allies are taken to be willing. Foes get a Will save. */
export function unlessUnwilling(step: ActionNode): Action {
  return [allies(step), foes(negates('will', step))];
}

/** A field that acts once on each creature: as it appears, or as the creature comes in. */
export function onContact(...steps: Action): ActionNode {
  return field({ appeared: steps, entered: steps });
}

/** In the grip of an area. */
export const held = (name: string): ActionNode =>
  lasts({ name, conditions: ['grappled'], whileInside: true });

/** Takes so many Hit Dice, the weakest first. */
export function fascinates(most: string, proviso?: Proviso): ActionNode {
  const rapt = lasts({ conditions: ['fascinated'], on: { damaged: [ends()] } });
  const save = negates('will', rapt);
  return hitDice(most, proviso ? provided(proviso, save) : save);
}

/** Goes first in a row. What bears the spell's name ends with the concentration, or `tail` rounds after. */
export function whileConcentrating(tail = 0): ActionNode {
  return caster(checking(concentrating, { tail, holdsTimer: false }));
}

/** Goes first in a row whose duration is the part that follows the concentration. */
export function afterConcentrating(): ActionNode {
  return caster(checking(concentrating, { tail: 0, holdsTimer: true }));
}

/** For `lasts`: its bearer casts only with a concentration check, at this DC or else the spell's, plus the level. */
export function distracting(dc?: number): Parameters<typeof lasts>[0] {
  return {
    // An effect keeps its spell's DC only if it is of some kind.
    kinds: ['distraction'],
    lends: [{ distracts: dc === undefined ? {} : { dc } }, 'casting takes concentration'],
  };
}
