import { DEFENSE } from '../../../actions/numbers/bonuses';
import { termsOn, type NumberRule } from '../../../actions/numbers/number-of';
import { abilityModifier } from './classes';
import { SAVES, sheetForm } from './sheet';

const term = termsOn(sheetForm);

export const NUMBERS = {
  /** Worn armor and a shield are inside the sheet's AC, so they are taken out to stack with the rest. */
  armorClass: {
    printed: [term('base', ({ ac, armor, shield }) => ac - armor - shield)],
    worn: { armor: term('worn armor', 'armor'), shield: term('worn shield', 'shield') },
    stats: [DEFENSE],
  },
  touchArmorClass: {
    printed: [term('base', 'touchAc')],
    stats: [DEFENSE],
    exceptTypes: ['armor', 'shield', 'natural armor'],
  },
  touchAttack: { printed: [term('touch attack', 'touchAttack')], stats: ['attack'] },
  fortitude: { printed: [term(SAVES.fortitude, 'fortitude')], stats: ['fortitude', 'saves'] },
  reflex: { printed: [term(SAVES.reflex, 'reflex')], stats: ['reflex', 'saves'] },
  will: { printed: [term(SAVES.will, 'will')], stats: ['will', 'saves'] },
  spellcraft: { printed: [term('Spellcraft', 'spellcraft')], stats: ['skills'] },
  /** Its base is the caster level and the ability that the spell is cast with. */
  concentration: { printed: [term('extra', 'concentration')], stats: ['concentration'] },
  constitutionCheck: {
    printed: [term('Constitution', ({ constitution }) => abilityModifier(constitution))],
    stats: ['skills'],
  },
} satisfies Record<string, NumberRule>;
