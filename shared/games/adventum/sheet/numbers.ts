import { DEFENSE } from '../../../actions/numbers/bonuses';
import { numberOf, termsOn, type NumberRule } from '../../../actions/numbers/number-of';
import type { World } from '../../../kernel/rules/world';
import { sheetForm } from './sheet';

const term = termsOn(sheetForm);

export const NUMBERS = {
  armor: { printed: [term('armor', 'armor')], stats: [DEFENSE], least: 0 },
  /** Its base is the attribute and the difficulty that the GM gives. */
  casting: { printed: [], stats: ['rolls'] },
  /** Its base is the attack’s own bonus. */
  attack: { printed: [], stats: ['rolls'] },
  crafting: { printed: [term('Clever', 'clever')], stats: ['rolls'] },
  save: { printed: [term('attribute', 'save')], stats: ['rolls'] },
  concentration: { printed: [term('attribute', 'clever')], stats: ['rolls'] },
} satisfies Record<string, NumberRule>;

export function armorOf(world: World, id: string): number {
  return numberOf(world, id, NUMBERS.armor).total;
}
