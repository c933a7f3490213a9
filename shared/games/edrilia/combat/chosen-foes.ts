import type { Modifier } from '../../../kernel/dice/roll';
import type { Strike } from '../../../kernel/model/attack';
import type { World } from '../../../kernel/rules/world';
import { profileOf } from '../sheet/nature';
import { statsOf } from '../sheet/sheet';
import { special } from './specials';

// A bane weapon and a favored enemy add to a printed total, against one kind of creature.

export const BANE_BONUS = 2;
const BANE = /((?:\w+ (?=outsider|humanoid|beast))?\w+)[- ]bane\b/i;

/** "Evil outsiders", "elves" or "magical beast". */
function isOfKind(world: World, id: string, kind: string): boolean {
  const { words } = profileOf(world, id);
  const one = kind.toLowerCase().replace(/ves$/, 'f').replace(/s$/, '');
  return words.includes(one) || one.split(' ').every((word) => words.includes(word));
}

export function isBane(world: World, { attack, targetId }: Strike): boolean {
  const [, kind] = BANE.exec(attack.name) ?? [];
  return kind !== undefined && isOfKind(world, targetId, kind);
}

function favor(world: World, { attackerId, targetId }: Strike): number {
  const bonuses = special(world, attackerId, 'favored-enemy')?.parameters.map((parameter) => {
    const [, kind, bonus] = /^(.+) \+(\d+)$/.exec(parameter) ?? [];
    return kind && isOfKind(world, targetId, kind) ? Number(bonus) : 0;
  });
  return Math.max(0, ...(bonuses ?? []));
}

/** On the attack roll and the damage alike. */
export function chosenFoeBonuses(world: World, strike: Strike): Modifier[] {
  return [
    { label: 'bane', value: isBane(world, strike) ? BANE_BONUS : 0 },
    { label: 'favored enemy', value: favor(world, strike) },
  ].filter(({ value }) => value > 0);
}

export function chosenFoeCaveat(
  world: World,
  { attack, attackerId, targetId }: Strike,
): string | null {
  const what = BANE.test(attack.name)
    ? 'bane'
    : special(world, attackerId, 'favored-enemy') && 'favored enemy';
  return what && !statsOf(world, targetId).creatureType
    ? `Left to you: ${what}, as ${world.name(targetId)}’s sheet has no type`
    : null;
}
