// What magical darkness hides, and from whom.

import type { World } from '../../../kernel/rules/world';
import { lentTo } from './lent';
import { profileOf } from './nature';
import { findsWithoutEyes, hasDarkvision, seesInDarkness } from './senses';

/** In percent. */
export const GLOOM_MISS_CHANCES = { dim: 20, dark: 50, supernatural: 50 };
export type Gloom = keyof typeof GLOOM_MISS_CHANCES;

const KINDS_WITH_DARKVISION = [
  'aberration',
  'construct',
  'dragon',
  'magical beast',
  'monstrous humanoid',
  'outsider',
  'undead',
  'vermin',
  'dwarf',
  'goblinoid',
  'orc',
];

function seesThrough(world: World, id: string, gloom: Gloom): boolean {
  if (seesInDarkness(world, id)) return true;
  if (gloom === 'supernatural') return false;
  return (
    hasDarkvision(world, id) ||
    profileOf(world, id).words.some((word) => KINDS_WITH_DARKVISION.includes(word))
  );
}

function isVeiledFrom(world: World, id: string, onlookerId: string): boolean {
  return world
    .effectsOn(id)
    .some(
      ({ marks, within }) =>
        marks?.isVeiled && !world.effectsOn(onlookerId).some((other) => other.within === within),
    );
}

/** The miss chance that the light where a target stands gives it against this attacker. */
export function gloomBetween(world: World, attackerId: string, targetId: string): number {
  if (world.effectsOn(targetId).length === 0 || !world.find('sheet', attackerId)) return 0;
  if (findsWithoutEyes(world, attackerId, targetId)) return 0;
  if (isVeiledFrom(world, targetId, attackerId)) return GLOOM_MISS_CHANCES.dark;
  if (lentTo(world, targetId, 'isInDaylight').length > 0) return 0;
  const hiding = lentTo(world, targetId, 'gloom').filter(
    (gloom) => !seesThrough(world, attackerId, gloom),
  );
  return Math.max(0, ...hiding.map((gloom) => GLOOM_MISS_CHANCES[gloom]));
}
