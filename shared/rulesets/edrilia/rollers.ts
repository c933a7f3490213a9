import { sumOf, type Modifier, type Roller } from '../../dice/roll';
import { bonusesOn, DEFENSE, modifiersOn, stacked } from '../../engine/bonuses';
import { rollerOf } from '../../engine/roller';
import type { World } from '../../engine/world';
import type { Power } from './casters';
import { SAVES, statsOf, type Save } from './sheet';

const NOT_AGAINST_TOUCH = ['armor', 'shield', 'natural armor'];

export function saveRoller(world: World, id: string, save: Save): Roller {
  const base = { label: SAVES[save], value: statsOf(world, id)[save] };
  return rollerOf(world, id, base, ...modifiersOn(world, id, save, 'saves'));
}

export function concentrationRoller(world: World, id: string, power: Power): Roller {
  return rollerOf(
    world,
    id,
    { label: 'caster level', value: power.casterLevel },
    { label: 'ability', value: power.modifier },
    { label: 'extra', value: statsOf(world, id).concentration },
    ...modifiersOn(world, id, 'concentration'),
  );
}

export function spellcraftRoller(world: World, id: string): Roller {
  const base = { label: 'Spellcraft', value: statsOf(world, id).spellcraft };
  return rollerOf(world, id, base, ...modifiersOn(world, id, 'skills'));
}

export function attackRoller(world: World, id: string): Roller {
  const base = { label: 'touch attack', value: statsOf(world, id).touchAttack };
  return rollerOf(world, id, base, ...modifiersOn(world, id, 'attack'));
}

/** Worn armor and a shield are inside the sheet's AC, so they are taken out to stack with the rest. */
export function armorClassParts(world: World, id: string): Modifier[] {
  const { ac, armor, shield } = statsOf(world, id);
  const worn = Object.entries({ armor, shield })
    .filter(([, value]) => value > 0)
    .map(([type, value]) => ({ stat: DEFENSE, type, value, source: `worn ${type}` }));
  const base = { label: 'base', value: ac - armor - shield };
  return [base, ...stacked([...worn, ...bonusesOn(world, id, [DEFENSE])])];
}

export function touchArmorClass(world: World, id: string): number {
  const bonuses = bonusesOn(world, id, [DEFENSE]).filter(
    ({ type }) => !NOT_AGAINST_TOUCH.includes(type),
  );
  return statsOf(world, id).touchAc + sumOf(stacked(bonuses));
}
