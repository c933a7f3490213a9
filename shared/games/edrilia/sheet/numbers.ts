import { DEFENSE } from '../../../actions/numbers/bonuses';
import { type NumberRule, termsOn } from '../../../actions/numbers/number-of';
import { abilityModifier } from './classes';
import { levelsLost, shiftsBy } from './scores';
import { SAVES, sheetForm } from './sheet';

const term = termsOn(sheetForm);

const deflection = term('worn deflection', 'deflection');

export const NUMBERS = {
  /** What is worn is inside the sheet's AC, so it is taken out to stack with the rest. */
  armorClass: {
    printed: [term('base', (stats) => stats.ac - stats.armor - stats.shield - stats.deflection)],
    worn: { armor: term('worn armor', 'armor'), shield: term('worn shield', 'shield'), deflection },
    stats: [DEFENSE],
  },
  touchArmorClass: {
    printed: [term('base', (stats) => stats.touchAc - stats.deflection)],
    worn: { deflection },
    stats: [DEFENSE],
    exceptTypes: ['armor', 'shield', 'natural armor', 'enhancement'],
  },
  /** Its base is the printed CMD against that manoeuvre. */
  maneuverDefense: {
    printed: [term('', (stats) => 0 - stats.deflection)],
    worn: { deflection },
    shifts: shiftsBy('strength'),
    stats: [DEFENSE],
    exceptTypes: ['armor', 'shield', 'natural armor', 'enhancement', 'size'],
  },
  /** Its base is the printed bonus, with the shift of the score that it rests on. */
  attack: { printed: [], shifts: levelsLost, stats: ['attack'] },
  /** Of several, the worst for the attacker counts. */
  missChance: { printed: [], stats: ['missChance'] },
  weaponDamage: { printed: [], stats: ['damage'] },
  touchAttack: {
    printed: [term('touch attack', 'touchAttack')],
    shifts: levelsLost,
    stats: ['attack'],
  },
  fortitude: {
    printed: [term(SAVES.fortitude, 'fortitude')],
    shifts: shiftsBy('constitution'),
    stats: ['fortitude', 'saves'],
  },
  reflex: {
    printed: [term(SAVES.reflex, 'reflex')],
    shifts: shiftsBy('dexterity'),
    stats: ['reflex', 'saves'],
  },
  will: {
    printed: [term(SAVES.will, 'will')],
    shifts: shiftsBy('wisdom'),
    stats: ['will', 'saves'],
  },
  perception: {
    printed: [term('Perception', 'perception')],
    shifts: shiftsBy('wisdom'),
    stats: ['skills'],
  },
  spellcraft: {
    printed: [term('Spellcraft', 'spellcraft')],
    shifts: shiftsBy('intelligence'),
    stats: ['skills'],
  },
  /** Its base is the caster level and the ability that the spell is cast with. */
  concentration: { printed: [term('extra', 'concentration')], stats: ['concentration'] },
  constitutionCheck: {
    printed: [term('Constitution', ({ constitution }) => abilityModifier(constitution))],
    shifts: shiftsBy('constitution'),
    stats: ['skills'],
  },
} satisfies Record<string, NumberRule>;
