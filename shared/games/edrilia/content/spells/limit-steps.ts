import { points } from '../../../../actions/language/quantity';
import { limit } from '../../../../actions/nodes/limit';
import type { Action, ActionNode } from '../../../../kernel/model/action';
import { hitDice, upTo } from './steps';

// Limits that take their targets in an order of their own.

/** In a field they are its store, and it ends once they are spent. */
export function hitPoints(most: number, ...action: Action): ActionNode {
  return limit.of({ most: [points(most)], of: 'hit points', branches: [{ action }] });
}

export function nearest(creatures: string, ...steps: Action): ActionNode {
  return { ...upTo(creatures, ...steps), order: 'nearest' };
}

/** For a caster who picks whom the Hit Dice go to. */
export function hitDiceAsChosen(most: string, ...steps: Action): ActionNode {
  return { ...hitDice(most, ...steps), order: 'chosen' };
}
