import { DEFENSE, PLAIN_BONUS_TYPES } from '../../../actions/numbers/bonuses';
import {
  AMOUNT_KINDS,
  durationInputs,
  grantInputs,
  type ShortFormKey,
} from '../../../actions/writing/short-form';
import { areaIn, areaInputs } from '../../../features/areas/spell-area';
import { fightInputs } from '../../../features/sheets/fight-fields';
import { BLEEDING } from '../../../features/effects/ongoing';
import { DEAD } from '../../../kernel/engine/reader';
import {
  dice,
  form,
  hiddenIf,
  labelled,
  list,
  MAX_NAME,
  one,
  optionalWhole,
  shownIf,
  text,
  toggle,
  type ValuesOf,
  whole,
  worded,
} from '../../../kernel/forms/form';
import type { Spell } from '../../../kernel/model/combatant';
import { type Consequence, count } from '../../../kernel/model/consequence';
import type { AreaShape } from '../../../kernel/rules/offer';
import type { Condition } from '../../../kernel/rules/ruleset';
import type { World } from '../../../kernel/rules/world';
import { ARMOUR_TYPES } from './attack-table';

export const BONUS_STATS = labelled({
  actions: 'All actions',
  [DEFENSE]: 'Defensive bonus',
  resistance: 'Resistance rolls',
  meditation: 'Meditation',
  initiative: 'Initiative',
});

export const CONDITIONS: Condition[] = [
  BLEEDING,
  { id: 'bound', summary: 'Casts with no hands' },
  { id: DEAD, summary: 'Takes no turns' },
  {
    id: 'hasted',
    summary: 'Prepares twice as fast, but still casts one spell a round',
    helps: true,
  },
  { id: 'parrying', summary: 'The round went on parrying a spell', incapacitates: true },
  { id: 'prone', summary: 'On the ground' },
  { id: 'silenced', summary: 'Casts with no vocals' },
  {
    id: 'stunned',
    summary: 'Cannot cast, and loses a preparation; rounds add up',
    incapacitates: true,
  },
  { id: 'unconscious', summary: 'Cannot act', incapacitates: true },
];

export const REALMS = {
  essence: 'Essence',
  channeling: 'Channeling',
  mentalism: 'Mentalism',
  arcane: 'Arcane',
  'ess-chan': 'Essence and Channeling',
  'men-chan': 'Mentalism and Channeling',
};
type CasterRealm = keyof typeof REALMS;

export const PURE_REALMS = ['essence', 'channeling', 'mentalism', 'arcane'] as const;
type Realm = (typeof PURE_REALMS)[number];

const MASTERIES = [
  'dimensions',
  'shape wall',
  'move wall',
  'summons',
  'acrobatics',
  'teleport',
  'rope',
  'flourish',
  'duration',
  'portation',
  'mental spell',
  'illusions',
  'illusion effects',
  'control',
];

const BONUS = [-200, 300] as const;

const masteryForm = form({
  skill: one('Skill', worded([...MASTERIES, 'another'])),
  name: text('Name', { ...shownIf('skill', 'another'), maxLength: 40 }),
  bonus: whole('Bonus', 0, BONUS, hiddenIf('skill', 'control')),
  ranks: whole('Ranks', 1, [0, 99], shownIf('skill', 'control')),
});
export type Mastery = ValuesOf<typeof masteryForm>;

const skills = { section: 'Magical skills' };

export const sheetForm = form({
  level: whole('Level', 1, [1, 100]),
  pp: whole('Power points', 0, [0, 9999]),
  realm: one('Realm', labelled(REALMS)),
  baseSpell: whole('Base spell', 0, BONUS),
  directedSpell: whole('Directed spell', 0, BONUS),
  quickness: whole('Quickness bonus', 0, BONUS),
  agility: whole('Agility bonus', 0, BONUS),
  defense: whole('Defensive bonus', 0, BONUS),
  resistance: whole('Resistance bonus', 0, BONUS),
  armour: one('Armour', worded(['none', 'leather', 'metal'])),
  metal: one(
    'Metal carried',
    labelled({ none: 'Up to 5 lb', metal5: 'Over 5 lb', metal25: 'Over 25 lb' }),
  ),
  armourType: optionalWhole('Armour type', [1, ARMOUR_TYPES], {
    hint: 'Its column on an imported attack table',
  }),
  ...fightInputs('broadsword +65, or bite +40 (table claws) to name another attack table'),
  channeling: optionalWhole('Channeling', BONUS, {
    ...skills,
    hint: 'Blank: is not offered parries',
  }),
  meditation: whole('Meditation', 0, BONUS, skills),
  will: whole('Will', 50, [0, 200], skills),
  masteries: list('Spell masteries', 'mastery', masteryForm, { ...skills, maxItems: 30 }),
});
type Stats = ValuesOf<typeof sheetForm>;

export const ELEMENT_IDS = ['fire', 'cold', 'ice', 'water', 'lightning', 'other'] as const;
export const ELEMENTS = worded(ELEMENT_IDS);
export type Element = (typeof ELEMENT_IDS)[number];

const outcome = { section: 'Damage, healing and effect' };
const rare = { section: 'Realm and special rules' };

export const spellForm = form({
  kind: one(
    'Kind',
    labelled({
      base: 'Base attack, resisted',
      elemental: 'Elemental attack',
      utility: 'Not an attack',
    }),
  ),
  element: one('Element', ELEMENTS, shownIf('kind', 'elemental')),
  table: text('Attack table', {
    ...shownIf('kind', 'elemental'),
    maxLength: MAX_NAME,
    hint: 'An imported one. Blank: the spell’s name',
  }),
  self: toggle('On the caster only', false, shownIf('kind', 'utility')),
  ...areaInputs(),
  instantaneous: toggle('Instantaneous'),
  summary: text('What it does'),
  amount: dice('Dice', outcome),
  amountKind: one('Of', AMOUNT_KINDS, outcome),
  ...durationInputs(outcome),
  perLevel: toggle('For each level', false, outcome),
  ...grantInputs(
    { conditions: CONDITIONS, bonusStats: BONUS_STATS, bonusTypes: PLAIN_BONUS_TYPES },
    outcome,
  ),
  realm: one('Realm', [{ id: '', label: 'The caster’s' }, ...worded(PURE_REALMS)] as const, rare),
  list: text('Spell list', { ...rare, maxLength: 40 }),
  item: text('Cast by an intelligent item', {
    ...rare,
    maxLength: 40,
    hint: 'Its name. It spends none of the bearer’s PP',
  }),
});
export type SpellValues = ValuesOf<typeof spellForm>;
/** Without the short form, since rules read the action that it wrote. */
export type Details = Omit<SpellValues, ShortFormKey>;

/** The names of this ruleset's counters and marks. They are stored, so they are part of the format. */
export const COUNTERS = { spent: 'ppSpent', carried: 'ppCarried', injury: 'injury' };
export const MARKS = {
  phobia: 'phobia',
  penance: 'penance',
  controller: 'controller',
  stunTotal: 'stunTotal',
};

export function statsOf(world: World, id: string): Stats {
  return sheetForm.read(world.sheet(id).stats);
}

export function detailsOf(spell: Spell): Details {
  return spellForm.read(spell.details);
}

export function areaOf(spell: Spell): AreaShape | undefined {
  const details = detailsOf(spell);
  return details.self ? undefined : areaIn(details);
}

export function parentsOf(realm: CasterRealm): [Realm, ...Realm[]] {
  if (realm === 'ess-chan') return ['essence', 'channeling'];
  return realm === 'men-chan' ? ['mentalism', 'channeling'] : [realm];
}

export function realmOf(world: World, casterId: string, spell: Spell): Realm {
  return detailsOf(spell).realm || parentsOf(statsOf(world, casterId).realm)[0];
}

export function ppLeft(world: World, id: string): number {
  return Math.max(0, statsOf(world, id).pp - world.counter(id, COUNTERS.spent));
}

/** Gives back as many of these points as there is room for. */
export function regainPp(
  world: World,
  id: string,
  points: number,
): { gained: number; refill: Consequence } {
  const missing = statsOf(world, id).pp - ppLeft(world, id);
  const gained = Math.min(points, missing);
  // More can be on record as spent than a maximum that was lowered since.
  const refill = count(id, COUNTERS.spent, missing - gained - world.counter(id, COUNTERS.spent));
  return { gained, refill };
}

export function masteryName({ skill, name }: Mastery): string {
  return skill === 'another' ? name || 'another skill' : skill;
}
