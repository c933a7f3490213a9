import { hasDice } from '../../kernel/dice/roll';
import type { Action, ActionNode } from '../../kernel/model/action';
import { oncePer } from '../../kernel/once';
import { points, type Quantity, valueAt } from '../language/quantity';
import { branchesOf } from '../language/tree';
import { area } from '../nodes/area';
import { choice } from '../nodes/choice';
import { effect } from '../nodes/effect';
import { limit } from '../nodes/limit';
import { manual } from '../nodes/manual';
import { share } from '../nodes/share';
import { summon } from '../nodes/summon';

// How many creatures an action can be aimed at, where that is known before it runs.

interface Cap {
  most: Quantity;
  /** It is a number of rays or missiles, which the caster goes on to share out. */
  isShared: boolean;
}

const PASS_TARGETS_BY = [manual.kind, area.kind, summon.kind];

/** A limit that is rolled, or that takes the nearest, picks from among as many as are chosen. */
function capOf(node: ActionNode): Cap | null {
  if (node.kind === share.kind) return { most: share.schema.parse(node).count, isShared: true };
  if (node.kind !== limit.kind) return null;
  const { most, of, order } = limit.schema.parse(node);
  const isRolled = most.some(hasDice);
  return of === 'creatures' && order !== 'nearest' && !isRolled ? { most, isShared: false } : null;
}

function passesTargetsBy({ kind, who }: ActionNode): boolean {
  return who === 'self' || PASS_TARGETS_BY.includes(kind);
}

/** Not so an effect, whose branches are triggers. */
function handsTargetsOn(node: ActionNode): boolean {
  return !passesTargetsBy(node) && node.kind !== effect.kind && branchesOf(node).length > 0;
}

/** Caps of which one will apply. Empty if nothing reaches the chosen, and null if no one number holds. */
function capsIn(action: Action): Cap[] | null {
  const [only = [], ...others] = action.map(capsUnder).filter((caps) => caps?.length !== 0);
  return others.length === 0 ? only : null;
}

function capsUnder(node: ActionNode): Cap[] | null {
  const cap = capOf(node);
  if (cap) return [cap];
  if (!handsTargetsOn(node)) return passesTargetsBy(node) ? [] : null;
  const ways = branchesOf(node).map(({ action }) => action);
  if (node.kind !== choice.kind || node.byLot === true) return capsIn(ways.flat());
  const options = ways.map(capsIn);
  // An option that is left to the GM, such as a plane shift of the willing, may be for any number.
  const isOpen = (way: Action, place: number): boolean =>
    !options[place] || (options[place].length === 0 && !way.some(({ who }) => who === 'self'));
  return ways.some(isOpen) ? null : options.flatMap((caps) => caps ?? []);
}

const knownCaps = oncePer((action: Action) => capsIn(action) ?? []);

export interface Capacity {
  most: number;
  isShared: boolean;
}

/** Of its most generous option. Null if it takes any number, or does nothing to those chosen. */
export function capacityOf(action: Action, casterLevel: number): Capacity | null {
  const caps = knownCaps(action);
  if (caps.length === 0) return null;
  return {
    most: Math.max(1, ...caps.map(({ most }) => valueAt(most, casterLevel))),
    isShared: caps.some(({ isShared }) => isShared),
  };
}

/** The action with room for so many. What it lends or leaves behind keeps its own limits. */
export function withRoomFor(action: Action, creatures: number): Action {
  return action.map((node) => {
    const cap = capOf(node);
    if (cap) return cap.isShared ? node : { ...node, most: [points(creatures)] };
    if (!handsTargetsOn(node)) return node;
    const branches = branchesOf(node).map((branch) => ({
      ...branch,
      action: withRoomFor(branch.action, creatures),
    }));
    return { ...node, branches };
  });
}
