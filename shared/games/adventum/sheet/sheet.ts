import { WARD_MARK } from '../../../features/effects/marks';
import { DEFENSE } from '../../../actions/numbers/bonuses';
import { sentenceOf } from '../../../actions/reading/sentence';
import { fightInputs } from '../../../features/sheets/fight-fields';
import { BLEEDING } from '../../../features/effects/ongoing';
import { DEAD } from '../../../kernel/engine/reader';
import {
  dice,
  form,
  hiddenIf,
  labelled,
  list,
  name,
  one,
  text,
  toggle,
  type ValuesOf,
  whole,
  worded,
} from '../../../kernel/forms/form';
import type { Spell } from '../../../kernel/model/combatant';
import type { Condition, Ruleset } from '../../../kernel/rules/ruleset';
import type { World } from '../../../kernel/rules/world';
import { COMPLEX_ROLLS, RANGES } from './checks';
import { sideEffectForm } from './settings';

export const BONUS_STATS = labelled({
  rolls: 'All rolls',
  [DEFENSE]: 'Armor',
  initiative: 'Initiative',
});

export const CONDITIONS: Condition[] = [
  BLEEDING,
  { id: DEAD, summary: 'Takes no turns' },
  { id: 'hidden', summary: 'Out of sight', helps: true },
  { id: 'prone', summary: 'On the ground' },
  { id: 'restrained', summary: 'Cannot move' },
  { id: 'stunned', summary: 'Cannot act', incapacitates: true },
  { id: 'unconscious', summary: 'Cannot act', incapacitates: true },
];

/** An effect taken from a magical skill: what spells are built from. */
export const partForm = form({
  name: name('Effect'),
  tier: whole('Tier', 1, [1, 10]),
  does: one(
    'Does',
    labelled({
      damage: 'Damage',
      healing: 'Healing',
      ward: 'Lessens each magical hit',
      other: 'Something else',
    }),
  ),
  dice: dice('Dice', hiddenIf('does', 'other')),
  passive: toggle('Passive', false, {
    ...hiddenIf('does', 'ward'),
    hint: 'Not tied to a success, so it lasts an hour',
  }),
});
export type Part = ValuesOf<typeof partForm>;

export const MOST_PARTS = 40;

export const sheetForm = form({
  clever: whole('Clever', 0, [-20, 20]),
  armor: whole('Armor', 0, [0, 99]),
  save: whole('Attribute for saves', 0, [-20, 20]),
  xp: whole('XP', 0, [0, 9999]),
  duelLevel: whole('Caster level', 1, [1, 40], {
    hint: 'For a duel, and steps that grow with level',
  }),
  ...fightInputs('axe +3 (1d8), where +3 is the attribute'),
  parts: list('Extracted effects', 'row', partForm, {
    section: 'Extracted effects',
    maxItems: MOST_PARTS,
  }),
});
type Stats = ValuesOf<typeof sheetForm>;

export const spellForm = form({
  range: one('Range', worded(RANGES)),
  summary: text('What it does'),
  parts: list('Effects', 'part', partForm, { maxItems: MOST_PARTS }),
  wild: toggle('Wild', false, { section: 'Flaws', hint: 'A fresh side effect on every casting' }),
  quirks: list('Quirks', 'quirk', sideEffectForm, { section: 'Flaws', maxItems: 30 }),
});
export type Details = ValuesOf<typeof spellForm>;

/** The keys of this ruleset's marks. They are stored, so they are part of the format. */
export const MARKS = {
  amnesia: 'amnesia',
  ward: WARD_MARK,
  misdirected: 'misdirected',
  crafted: 'crafted',
};

export function statsOf(world: World, id: string): Stats {
  return sheetForm.read(world.sheet(id).stats);
}

export function detailsOf(spell: Spell): Details {
  return spellForm.read(spell.details);
}

export function partText({ name, does, dice }: Part): string {
  if (does === 'other' || dice === '') return name;
  return `${name} (${does === 'ward' ? `${dice} off each magical hit` : `${dice} ${does}`})`;
}

export function lacksDice({ does, dice }: Part): boolean {
  return does !== 'other' && dice === '';
}

/** What of an effect Spellclock leaves to the AL, if anything. */
export function caveatsOf(part: Part): string[] {
  const { name, does, passive } = part;
  if (lacksDice(part)) return [`${name} has no dice, so it is for the AL to apply`];
  if (does === 'other') return passive ? [] : [`${name} is for the AL to apply`];
  return passive && does !== 'ward'
    ? [`${name} rolls its dice once, as it lands; any more in its hour is for the AL to apply`]
    : [];
}

/** The rolls on the side-effect table that a spell's flaws owe each time it goes off. */
export function flawRollsOf(spell: Spell): number {
  const { wild, quirks } = detailsOf(spell);
  return Number(wild) + COMPLEX_ROLLS * quirks.filter(({ does }) => does === 'complex').length;
}

export function spellSummary(ruleset: Ruleset, spell: Spell): string {
  const { range, wild, quirks, summary } = detailsOf(spell);
  const flaws = quirks.map(
    ({ label, does, dice }) =>
      `quirk: ${label}${does === 'heal' || does === 'burn' ? ` ${dice}` : ''}`,
  );
  return [range, sentenceOf(ruleset, spell.action), wild && 'wild', ...flaws, summary]
    .filter(Boolean)
    .join(' · ');
}
