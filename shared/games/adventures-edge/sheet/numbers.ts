import { DEFENSE } from '../../../actions/numbers/bonuses';
import { numberOf, type NumberRule, termsOn } from '../../../actions/numbers/number-of';
import type { Modifier } from '../../../kernel/dice/roll';
import type { World } from '../../../kernel/rules/world';
import { EDGE } from './conditions';
import { intelligenceBonus, sheetForm, WOUNDS } from './sheet';

const term = termsOn(sheetForm);

export const NUMBERS = {
  defense: { printed: [term('Defense', 'defense')], stats: [DEFENSE] },
  /** What an indirect spell has to meet. */
  intelligence: { printed: [term('Intelligence', 'intelligence')], stats: [] },
  spellAttack: { printed: [term('spell attack', 'spellAttack')], stats: ['attack'] },
  meleeAttack: { printed: [term('melee attack', 'meleeAttack')], stats: ['attack'] },
  /** Its base is the attack’s own bonus. */
  weaponAttack: { printed: [], stats: ['attack'] },
  discipline: { printed: [term('discipline', 'discipline')], stats: ['discipline'] },
  luck: { printed: [term('luck', 'luck')], stats: ['luck'] },
  study: {
    printed: [term('spellcraft', 'spellcraft'), term('Intelligence', intelligenceBonus)],
    stats: [],
  },
  edge: {
    printed: [{ label: 'wounds', valueFor: (world, id) => 0 - world.counter(id, WOUNDS) }],
    stats: [EDGE],
  },
} satisfies Record<string, NumberRule>;

export function edgeOn(world: World, id: string, spellId?: string): Modifier[] {
  return numberOf(world, id, NUMBERS.edge, { spellId }).modifiers;
}

export function defenseOf(world: World, id: string): number {
  return numberOf(world, id, NUMBERS.defense).total;
}
