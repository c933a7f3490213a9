import { combatantOptions, NOBODY, opponentOptions } from '../engine/offer';
import type { World } from '../engine/world';
import type { Option } from '../forms/field';
import { many, type Input } from '../forms/form';
import { feetApart } from '../map/survey';
import type { Bonus } from '../model/effect';
import { listed } from '../text';

function creaturesAround(world: World, id: string): readonly Option[] {
  const withDistance = (option: Option): Option => {
    const feet = feetApart(world, id, option.id);
    return feet === null ? option : { ...option, detail: `${feet} ft` };
  };
  return [...opponentOptions(world, id).map(withDistance), ...combatantOptions(world, [id])];
}

/**
 * Goes under the key `targets`, which the palette fills from names. A spell that would be wasted
 * without a target is aimed at nobody only if the GM says so.
 */
export function targetsInput(world: World, id: string, required: boolean): Input<string[]> {
  // Each of a caster's spells lists the same creatures.
  const creatures = world.remembered(`targets of ${id}`, () => creaturesAround(world, id));
  const nobody = required ? [{ id: NOBODY, label: 'Nobody' }] : [];
  return many('Targets', [...creatures, ...nobody], { required });
}

export function actsOnTargets(details: {
  amount: string;
  condition: string;
  bonuses: Bonus[];
}): boolean {
  return details.amount !== '' || details.condition !== '' || details.bonuses.length > 0;
}

export function stillPresent(world: World, ids: readonly string[]): string[] {
  return ids.filter((id) => world.isPresent(id));
}

/** " on Ash and Birch", or nothing if the spell is on nobody but its caster. */
export function onTargets(world: World, casterId: string, ids: readonly string[]): string {
  const present = stillPresent(world, ids);
  if (present.every((id) => id === casterId)) return '';
  return ` on ${listed(present.map((id) => world.name(id)))}`;
}
