import { readOnce } from '../../../features/sheets/fight-fields';
import type { Modifier } from '../../../kernel/dice/roll';
import { oncePerText } from '../../../kernel/once';
import type { World } from '../../../kernel/rules/world';
import { comparable } from '../../../kernel/text';
import { sheetForm } from './sheet';

// Printed totals hold the feats that always count. These are for the ones that count at times.

/** "Imp. Trip", "Die Hard" and "Point Blank Shot" are all printed somewhere. */
function lettersOf(text: string): string {
  return comparable(text)
    .replace(/\bimp\b/g, 'improved')
    .replace(/[^a-z,]/g, '');
}

const keyOf = oncePerText(lettersOf);
const featsOf = readOnce((stats) => lettersOf(sheetForm.read(stats).feats));

export function hasCombatFeat(world: World, id: string, feat: string): boolean {
  return featsOf(world, id).includes(keyOf(feat));
}

/** A trap, or a caster who has left, has none. */
export function featBonus(world: World, id: string, label: string, value: number): Modifier[] {
  return world.find('sheet', id) && hasCombatFeat(world, id, label) ? [{ label, value }] : [];
}

/** What counts for confirming a threat, with a weapon or a spell. */
export function confirmingBonus(world: World, id: string): Modifier[] {
  return featBonus(world, id, 'Critical Focus', 4);
}
