import type { Action, ActionNode } from '../../../../kernel/model/action';
import type { Proviso } from '../../sheet/provisos';
import { allies, ends, field, foes, gm, hitDice, lasts, negates, provided } from './steps';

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

/** For a spell with no timer. `tail` is how long it outlasts the concentration. */
export function whileConcentrating(tail?: string): ActionNode {
  return gm(`end it ${tail ? `${tail} after` : 'when'} the caster stops concentrating`);
}

/** For a spell whose timer is the part that follows the concentration. */
export function afterConcentrating(): ActionNode {
  return gm('add to the timer any time that the caster spends concentrating');
}
