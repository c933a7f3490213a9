import { readOnce } from '../../../features/sheets/fight-fields';
import type { Modifier } from '../../../kernel/dice/roll';
import type { World } from '../../../kernel/rules/world';
import { comparable } from '../../../kernel/text';
import { sheetForm } from './sheet';

// Printed totals hold the feats that always count. These are for the ones that count at times.

const featsOf = readOnce((stats) => comparable(sheetForm.read(stats).feats));

/** `feat` is in lower case. */
export function hasCombatFeat(world: World, id: string, feat: string): boolean {
  return featsOf(world, id).includes(feat);
}

/** A trap, or a caster who has left, has none. */
export function featBonus(world: World, id: string, label: string, value: number): Modifier[] {
  return world.find('sheet', id) && hasCombatFeat(world, id, label.toLowerCase())
    ? [{ label, value }]
    : [];
}
