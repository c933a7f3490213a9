import type { Draft } from '../../kernel/engine/draft';
import type { Spoils } from '../../kernel/model/encounter';
import type { World } from '../../kernel/rules/world';

/** What those among these foes who have fallen, or been sent away, bring. */
export function spoilsAmong(world: World, ids: readonly string[]): Spoils[] {
  const hasFallen = (id: string): boolean =>
    world.sheet(id).side === 'foes' &&
    !world.sheet(id).summonedBy &&
    (world.health(id).state !== 'up' || world.isAway(id));
  return ids.filter(hasFallen).flatMap((id) => world.ruleset.combat.spoilsOf?.(world, id) ?? []);
}

/** GMs clear the fallen away in mid-fight, and the party still earns them at its end. */
export function keepSpoils(draft: Draft, ids: readonly string[]): void {
  if (!draft.isFighting) return;
  draft.patchEncounter({ spoils: [...draft.encounter.spoils, ...spoilsAmong(draft, ids)] });
}
