import { numberOf, rollerWith } from '../../../actions/numbers/number-of';
import type { Roller } from '../../../kernel/dice/roll';
import type { World } from '../../../kernel/rules/world';
import type { Power } from './casters';
import { NUMBERS } from './numbers';
import type { Save } from './sheet';

export function saveRoller(world: World, id: string, save: Save): Roller {
  return rollerWith(world, id, NUMBERS[save]);
}

export function concentrationRoller(world: World, id: string, power: Power): Roller {
  const base = [
    { label: 'caster level', value: power.casterLevel },
    { label: 'ability', value: power.modifier },
  ];
  return rollerWith(world, id, NUMBERS.concentration, { base });
}

export function spellcraftRoller(world: World, id: string): Roller {
  return rollerWith(world, id, NUMBERS.spellcraft);
}

export function attackRoller(world: World, id: string): Roller {
  return rollerWith(world, id, NUMBERS.touchAttack);
}

export function touchArmorClass(world: World, id: string): number {
  return numberOf(world, id, NUMBERS.touchArmorClass).total;
}
