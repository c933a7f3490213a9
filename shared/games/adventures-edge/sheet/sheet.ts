import { PLAIN_BONUS_TYPES } from '../../../actions/numbers/bonuses';
import {
  AMOUNT_KINDS,
  durationInputs,
  grantInputs,
  type ShortFormKey,
} from '../../../actions/writing/short-form';
import { areaIn, areaInputs } from '../../../features/areas/spell-area';
import { SQUARE_FEET } from '../../../features/map/grid';
import { fightInputs } from '../../../features/sheets/fight-fields';
import {
  dice,
  form,
  hiddenIf,
  labelled,
  one,
  optionalWhole,
  shownIf,
  text,
  toggle,
  type ValuesOf,
  whole,
} from '../../../kernel/forms/form';
import type { Spell } from '../../../kernel/model/combatant';
import type { AreaShape } from '../../../kernel/rules/offer';
import type { World } from '../../../kernel/rules/world';
import { BONUS_STATS, CONDITIONS } from './conditions';

const BONUS = [-20, 99] as const;

export const CALLINGS = { 'magic-user': 'Magic-user', fighter: 'Fighter', rogue: 'Rogue' };

export const sheetForm = form({
  calling: one('Class', labelled(CALLINGS)),
  casterLevel: whole('Caster level', 1, [1, 40]),
  intelligence: whole('Intelligence', 12, [1, 50]),
  defense: whole('Defense Bonus', 10, [0, 99]),
  magic: whole('Magic', 3, [0, 99]),
  spellcraft: whole('Spellcraft ranks', 1, [0, 40]),
  spellAttack: whole('Spell attack', 0, BONUS),
  meleeAttack: whole('Melee attack', 0, BONUS, {
    hint: 'For touch spells. Weapons go under Attacks and abilities',
  }),
  discipline: whole('Discipline', 0, BONUS),
  luck: whole('Luck', 0, BONUS),
  armour: whole('Armour', 0, [0, 99], { hint: 'Comes off a weapon’s damage' }),
  hasFocus: toggle('Carries a focus', true),
  lists: text('Spell lists known', { maxLength: 900, hint: 'Separated by commas' }),
  ...fightInputs('sword +7 (1d8+3) or 2 fists +5 (1d3)'),
});
export type Stats = ValuesOf<typeof sheetForm>;

export const DELIVERIES = {
  directed: 'Directed',
  indirect: 'Indirect',
  touch: 'Touch',
  self: 'Self',
};

const outcome = { section: 'Damage, healing and effect' };
const rare = { section: 'Learning and special rules' };

export const spellForm = form({
  delivery: one('Delivery', labelled(DELIVERIES)),
  feet: optionalWhole('Range (ft)', [5, 9999], {
    ...shownIf('delivery', 'directed', 'indirect'),
    hint: 'Blank: as far as seen',
  }),
  ...areaInputs(shownIf('delivery', 'directed', 'indirect')),
  summary: text('What it does'),
  amount: dice('Dice', { ...outcome, hint: 'Such as 2d6+1' }),
  amountKind: one('Of', AMOUNT_KINDS, outcome),
  ...durationInputs(outcome),
  ...grantInputs(
    { conditions: CONDITIONS, bonusStats: BONUS_STATS, bonusTypes: PLAIN_BONUS_TYPES },
    outcome,
  ),
  interaction: one(
    'Works on another spell',
    labelled({ none: 'No', dispel: 'Dispels it', alter: 'Alters it' }),
    rare,
  ),
  list: text('Spell list', { ...rare, maxLength: 40 }),
  learned: toggle('Learned', true, { ...rare, hint: 'Not needed if its list is known' }),
  lowMagic: toggle('Low Magic', true, { ...rare, hint: 'Counts at level 1 only' }),
  instant: toggle('Instant', false, { ...rare, hint: 'No preparation, and out of turn too' }),
  scalable: toggle('Scalable', false, { ...rare, ...hiddenIf('delivery', 'self') }),
  needsSight: toggle('Needs sight', true, { ...rare, ...shownIf('delivery', 'indirect') }),
});
export type SpellValues = ValuesOf<typeof spellForm>;
/** Without the short form, since rules read the action that it wrote. */
export type Details = Omit<SpellValues, ShortFormKey | 'interaction'>;

export const MAGIC_SPENT = 'magicSpent';
export const FATIGUE = 'fatigue';
export const STUN = 'stun';
export const WOUNDS = 'wounds';

export function statsOf(world: World, id: string): Stats {
  return sheetForm.read(world.sheet(id).stats);
}

export function detailsOf(spell: Spell): Details {
  return spellForm.read(spell.details);
}

/** Null is as far as the caster can see. */
export function rangeOf(spell: Spell): number | null {
  const { delivery, feet } = detailsOf(spell);
  return delivery === 'touch' || delivery === 'self' ? SQUARE_FEET : feet;
}

export function areaOf(spell: Spell): AreaShape | undefined {
  const details = detailsOf(spell);
  return ['directed', 'indirect'].includes(details.delivery)
    ? areaIn(details, details.feet)
    : undefined;
}

export function magicLeft(world: World, id: string): number {
  return Math.max(0, statsOf(world, id).magic - world.counter(id, MAGIC_SPENT));
}

export function intelligenceBonus({ intelligence }: Stats): number {
  return Math.floor((intelligence - 10) / 2);
}
