import { form, toggle, whole, type ValuesOf } from '../../../kernel/forms/form';
import type { World } from '../../../kernel/rules/world';
import { mishapTable } from './mishap-table';

const section = 'Casting';

export const settings = form({
  actionsPerTurn: whole('Casting actions in a turn', 1, [1, 4], {
    section,
    hint: 'The magic chapter counts actions but does not say how many a turn holds.',
  }),
  dispelDuels: toggle('A dispel can start a duel', false, {
    section,
    hint: 'Duels are Edrilia’s, so they are off here. When on, the dispelled spell has to be on the dispeller.',
  }),
  armourSubtracts: toggle('Armour is subtracted from a weapon’s damage', true, {
    section: 'Weapons',
    hint: 'The game’s combat chapter was not to hand.',
  }),
  mishaps: mishapTable,
});

export function settingsOf(world: World): ValuesOf<typeof settings> {
  return settings.read(world.houseRules);
}
