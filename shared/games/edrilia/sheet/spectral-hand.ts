import type { World } from '../../../kernel/rules/world';

const HIGHEST_CARRIED = 4;

/** How many feet away a spectral hand can deliver a touch spell of this level. Null if none can. */
export function spectralReach(world: World, id: string, spellLevel: number | null): number | null {
  if (spellLevel === null || spellLevel > HIGHEST_CARRIED) return null;
  const hand = world.effectsOn(id).find(({ marks }) => marks?.carriesTouches);
  return hand ? 100 + 10 * (hand.spell?.casterLevel ?? 1) : null;
}
