import { DEFENSE } from '../../../actions/numbers/bonuses';
import { type NumberRule, termsOn } from '../../../actions/numbers/number-of';
import { ON_GEAR, unarmored, wornTerm, armorShifts } from './armor';
import { baseAttackShift } from './base-attack';
import { abilityModifier } from './classes';
import { growthOnBlows } from './growth';
import { levelsLost, shiftsBy } from './scores';
import { SAVES, sheetForm } from './sheet';

const term = termsOn(sheetForm);

const deflection = term('worn deflection', 'deflection');

const PASSED_BY_TOUCH = ['armor', 'shield', 'natural armor', 'enhancement', ...ON_GEAR];

type Shifts = NonNullable<NumberRule['shifts']>;

function all(...shifts: Shifts[]): Shifts {
  return (world, id) => shifts.flatMap((shift) => shift(world, id));
}

/** What moves every attack roll and combat manoeuvre. */
export const prowessShifts = all(levelsLost, baseAttackShift);
const attackShifts = all(prowessShifts, growthOnBlows);

export const NUMBERS = {
  /** What is worn is inside the sheet's AC, so it is taken out to stack with the rest. */
  armorClass: {
    printed: [{ label: 'base', valueFor: unarmored }],
    worn: { armor: wornTerm('armor'), shield: wornTerm('shield'), deflection },
    shifts: all(growthOnBlows, armorShifts),
    stats: [DEFENSE],
  },
  touchArmorClass: {
    printed: [term('base', (stats) => stats.touchAc - stats.deflection)],
    worn: { deflection },
    shifts: growthOnBlows,
    stats: [DEFENSE],
    exceptTypes: PASSED_BY_TOUCH,
  },
  /** Its base is the printed CMD against that manoeuvre. */
  maneuverDefense: {
    printed: [term('', (stats) => 0 - stats.deflection)],
    worn: { deflection },
    shifts: all(shiftsBy('strength'), baseAttackShift),
    stats: [DEFENSE],
    exceptTypes: [...PASSED_BY_TOUCH, 'size'],
  },
  /** Its base is the printed bonus, with the shift of the score that it rests on. */
  attack: { printed: [], shifts: attackShifts, stats: ['attack'] },
  /** Of several, the worst for the attacker counts. */
  missChance: { printed: [], stats: ['missChance'] },
  weaponDamage: { printed: [], stats: ['damage'] },
  touchAttack: {
    printed: [term('touch attack', 'touchAttack')],
    shifts: attackShifts,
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
    stats: ['skills', 'perception'],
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
