import type { World } from '../../engine/world';
import { form, toggle, whole, type ValuesOf } from '../../forms/form';

const section = 'Casting';

export const settings = form({
  actionsPerTurn: whole('Casting actions in a turn', 1, [1, 4], { section }),
  dispelDuels: toggle('A dispel can start a duel', false, {
    section,
    hint: 'When the dispelled spell was on the dispeller',
  }),
});

export function settingsOf(world: World): ValuesOf<typeof settings> {
  return settings.read(world.houseRules);
}
