import {
  AMOUNT_KINDS,
  durationInputs,
  grantInputs,
  type ShortFormKey,
} from '../../../actions/writing/short-form';
import { FIGHT_SECTION, fightInputs, MAX_LINE } from '../../../features/sheets/fight-fields';
import {
  decimal,
  dice,
  form,
  hiddenIf,
  type Input,
  labelled,
  list,
  many,
  MAX_NAME,
  one,
  optionalWhole,
  optionIdSchema,
  shownIf,
  text,
  toggle,
  type ValuesOf,
  whole,
  worded,
} from '../../../kernel/forms/form';
import type { Spell } from '../../../kernel/model/combatant';
import type { World } from '../../../kernel/rules/world';
import { CLASS_IDS, CLASSES, MAX_CLASS_LEVEL } from './classes';
import { BONUS_STATS, BONUS_TYPES, CONDITIONS } from './conditions';
import { FEAT_OPTIONS } from './feats';

const BONUS = [-20, 99] as const;
const ifPrepares = shownIf('class', ...CLASS_IDS.filter((id) => CLASSES[id].prepares));

const classForm = form({
  class: one('Class', worded(CLASS_IDS)),
  level: whole('Class level', 1, [1, MAX_CLASS_LEVEL]),
  ability: whole('Casting ability score', 16, [1, 60]),
  casterLevel: optionalWhole('Caster level', [1, 40], { hint: 'Blank: from the class' }),
  pool: optionalWhole('Pool', [0, 9999], { hint: 'Blank: computed' }),
  bonusSlots: toggle('School or domain slots', false, ifPrepares),
  unprepared: toggle('Casts without preparing', false, ifPrepares),
});
export type ClassEntry = ValuesOf<typeof classForm>;

export const CHALLENGE_RATINGS = [
  '1/8',
  '1/6',
  '1/4',
  '1/3',
  '1/2',
  ...Array.from({ length: 30 }, (_, index) => String(index + 1)),
];

/** In place of a class: a spell-like ability, which draws on no pool. */
export const INNATE = 'innate';

const books = { section: 'Gold, books and rituals' };
const more = { section: 'More statistics' };
const scores = { section: 'Ability scores and manoeuvres' };
const score = (label: string): Input<number | null> => optionalWhole(label, [1, 99], scores);
const { melee, ranged, abilities } = fightInputs(
  '2 claws +8 (1d6+5 plus grab) or club +9/+4 (1d8+5/19-20)',
);

export const sheetForm = form({
  ac: whole('AC', 10, [0, 99]),
  fortitude: whole('Fortitude', 0, BONUS),
  reflex: whole('Reflex', 0, BONUS),
  will: whole('Will', 0, BONUS),
  constitution: whole('Constitution', 10, [1, 60]),
  spellcraft: whole('Spellcraft', 0, BONUS),
  classes: list('Casting classes', 'class', classForm, { maxItems: 4 }),
  melee,
  ranged,
  speed: text('Speed', { ...FIGHT_SECTION, hint: 'Such as: 30 ft., fly 60 ft.' }),
  reach: text('Reach', {
    ...FIGHT_SECTION,
    hint: 'Such as: 10 ft. (15 ft. with bite). Blank: from its size',
  }),
  feats: text('Feats', {
    ...FIGHT_SECTION,
    maxLength: MAX_LINE,
    hint: 'Such as: Combat Casting, Precise Shot. The rules list those that count',
  }),
  defences: text('Defences', {
    ...FIGHT_SECTION,
    maxLength: MAX_LINE,
    hint: 'Such as: DR 10/magic; resist fire 10; immune cold; SR 20; regeneration 5 (acid); evasion',
  }),
  saveBonuses: text('Bonuses on some saves', {
    ...FIGHT_SECTION,
    maxLength: MAX_LINE,
    hint: 'Such as: +2 vs. poison and spells, +4 vs. fear',
  }),
  abilities,
  gear: text('Gear', {
    ...FIGHT_SECTION,
    maxLength: 2000,
    hint: 'A wand, potion or scroll becomes a button: wand of magic missile (CL 3, 20 charges)',
  }),
  cr: one(
    'CR',
    [{ id: '', label: 'None' }, ...CHALLENGE_RATINGS.map((id) => ({ id, label: id }))],
    more,
  ),
  characterLevel: optionalWhole('Character level', [1, 40], {
    ...more,
    hint: 'For the party. Blank: from its classes',
  }),
  xp: whole('XP', 0, [0, 99_999_999], more),
  creatureType: text('Alignment, size and type', {
    ...more,
    hint: 'Such as: CE Large outsider (evil, fire)',
  }),
  body: one('Creature', worded(['living', 'undead', 'construct']), more),
  touchAc: whole('Touch AC', 10, [0, 99], more),
  flatFootedAc: optionalWhole('Flat-footed AC', [0, 99], {
    ...more,
    hint: 'Blank: from Dexterity',
  }),
  deflection: whole('Deflection bonus in AC', 0, [0, 30], more),
  armor: whole('Armor bonus in AC', 0, [0, 30], { ...more, hint: 'Mage armor does not add to it' }),
  shield: whole('Shield bonus in AC', 0, [0, 30], more),
  perception: whole('Perception', 0, BONUS, more),
  touchAttack: whole('Touch attack', 0, BONUS, more),
  concentration: whole('Extra concentration', 0, BONUS, { ...more, hint: 'From feats and items' }),
  innateLevel: whole('Caster level without a class', 1, [1, 40], more),
  innateAbility: whole('Casting ability without a class', 10, [1, 60], more),
  strength: score('Strength'),
  dexterity: score('Dexterity'),
  intelligence: score('Intelligence'),
  wisdom: score('Wisdom'),
  charisma: score('Charisma'),
  baseAttack: optionalWhole('Base attack', [0, 60], scores),
  cmb: text('CMB', { ...scores, hint: 'Such as: +9 (+13 grapple)' }),
  cmd: text('CMD', { ...scores, hint: 'Such as: 22 (26 vs. trip)' }),
  finesse: toggle('Weapon Finesse', false, scores),
  gold: decimal('Gold (GP)', 0, [0, 9_999_999], books),
  spellbooks: whole('Spellbooks', 1, [0, 99], books),
  ritualBooks: whole('Ritual books', 1, [0, 99], books),
  secondRitualList: one(
    'Second Ritual Casting feat',
    [{ id: '', label: 'None' }, ...worded(CLASS_IDS)],
    { ...books, hint: 'For arcane casters' },
  ),
});
export type Stats = ValuesOf<typeof sheetForm>;

export const SAVES = { reflex: 'Reflex', fortitude: 'Fortitude', will: 'Will' };
export const saveSchema = optionIdSchema(labelled(SAVES));
export type Save = keyof typeof SAVES;

export const BOOKS = { spellbook: 'Spellbook', ritualBook: 'Ritual book' };
export type Book = keyof typeof BOOKS;

export const SCHOOLS = [
  'universal',
  'abjuration',
  'conjuration',
  'divination',
  'enchantment',
  'evocation',
  'illusion',
  'necromancy',
  'transmutation',
];

/** The highest caster level, and so the most steps that a spell can grow by. */
export const MOST_LEVELS = 40;

export const ENERGIES = ['acid', 'cold', 'electricity', 'fire', 'sonic'];
export const EDGES = ['bludgeoning', 'piercing', 'slashing'];
export const OTHER_DAMAGE = ['force', 'positive', 'negative', 'divine'];

/** Types that "and" joins share the damage equally. */
const DAMAGE_TYPES = [
  { id: '', label: 'Not given' },
  ...worded([...ENERGIES, ...EDGES, ...OTHER_DAMAGE, 'fire and divine']),
];

const harm = { section: 'Attack, save and damage' };
const effect = { section: 'Lasting effect' };
const rare = { section: 'Countering and special rules' };
const written = { section: 'Books and rituals' };
const ifDice = { ...harm, ...hiddenIf('amount', '') };

export const spellForm = form({
  school: one('School', worded(SCHOOLS)),
  time: one(
    'Casting time',
    labelled({ standard: 'Standard action', swift: 'Swift action', rounds: 'Whole rounds' }),
  ),
  rounds: whole('Rounds to cast', 1, [1, 14_400], shownIf('time', 'rounds')),
  range: one('Range', [
    ...worded(['close', 'medium', 'long', 'touch', 'personal', 'fixed']),
    ...labelled({ perLevel: 'Feet for each level', unlimited: 'No limit' }),
  ]),
  feet: whole('Feet', 30, [0, 99_999], shownIf('range', 'fixed', 'perLevel')),
  area: toggle('Covers an area'),
  shape: one(
    'Shape',
    [{ id: '', label: 'Another' }, ...worded(['burst', 'cone', 'line'])],
    shownIf('area', true),
  ),
  across: whole('Radius or length (ft)', 20, [1, 9999], shownIf('shape', 'burst', 'cone', 'line')),
  spreads: toggle('Spreads round corners', false, shownIf('shape', 'burst')),
  summary: text('What it does'),

  attack: toggle('Needs a touch attack', false, harm),
  save: one('Save', labelled({ none: 'None', ...SAVES }), harm),
  onSave: one(
    'A save',
    labelled({ none: 'Negates', half: 'Halves the damage', full: 'Stops only the effect' }),
    { ...harm, ...hiddenIf('save', 'none') },
  ),
  extraDc: whole('Extra DC', 0, [-20, 20], {
    ...rare,
    hint: 'From feats and items',
  }),
  amount: dice('Dice', { ...harm, hint: 'Such as 1d6' }),
  amountKind: one('Of', AMOUNT_KINDS, ifDice),
  damageType: one('Type', DAMAGE_TYPES, ifDice),
  scaling: one(
    'With caster level',
    labelled({
      none: 'Stays the same',
      each: 'Once for each level',
      half: 'Once for two levels',
      odd: 'Once more for two levels past the first',
      plus: '+1 for each level',
      every: 'Once for every few levels',
      adds: 'Adds dice or points for every few levels',
    }),
    ifDice,
  ),
  step: dice('Adds', {
    ...harm,
    ...shownIf('scaling', 'adds'),
    hint: 'Such as 2 or 1d6. Blank: 1',
  }),
  stepLevels: whole('Levels for each step', 1, [1, MOST_LEVELS], {
    ...harm,
    ...shownIf('scaling', 'every', 'adds'),
  }),
  cap: optionalWhole('At most', [1, MOST_LEVELS], {
    ...harm,
    ...hiddenIf('scaling', 'none'),
    hint: 'Times that it is rolled or added',
  }),
  alsoAmount: dice('More dice', { ...ifDice, hint: 'Of another type' }),
  alsoType: one('Their type', DAMAGE_TYPES, { ...harm, ...hiddenIf('alsoAmount', '') }),
  ignoresSr: toggle('Ignores spell resistance', false, rare),
  descriptors: text('Descriptors', {
    ...rare,
    hint: 'For immunities: fear, mind-affecting, death, living only',
  }),

  ...durationInputs(effect),
  perLevel: toggle('For each caster level', false, effect),
  lengthLevels: whole('Levels for each length', 1, [1, MOST_LEVELS], {
    ...effect,
    ...shownIf('perLevel', true),
    hint: '2 for “1 round/2 levels”',
  }),
  ...grantInputs(
    { conditions: CONDITIONS, bonusStats: BONUS_STATS, bonusTypes: BONUS_TYPES },
    effect,
  ),

  note: text('Left to the GM', { ...effect, maxLength: 500, hint: 'Shown as the spell lands' }),
  metamagic: many('Always cast with', FEAT_OPTIONS, rare),
  heightenedBy: whole('Heightened by', 0, [0, 9], rare),
  class: one(
    'Cast as',
    [
      { id: '', label: 'The first class' },
      ...worded(CLASS_IDS),
      { id: INNATE, label: 'A spell-like ability' },
    ],
    rare,
  ),
  lists: text('Class lists', { ...rare, maxLength: 400, hint: 'Such as: wizard 3, cleric 4' }),
  uses: optionalWhole('Uses a day', [1, 99], { ...rare, hint: 'Makes it a spell-like ability' }),
  cost: optionalWhole('Cost', [0, 99], { ...rare, hint: 'If cast unprepared. Blank: its level' }),
  countsAs: text('Counts as', {
    ...rare,
    maxLength: MAX_NAME,
    hint: 'For countering and dispelling. Blank: its name',
  }),
  counters: text('Also counters', { ...rare, hint: 'Spell names, separated by commas' }),
  needs: text('Needs at hand', {
    ...rare,
    maxLength: MAX_NAME,
    hint: 'Such as: a corpse. A rehearsal then does not cast it',
  }),
  descriptor: one('Light or darkness', worded(['neither', 'light', 'darkness']), rare),
  verbal: toggle('Spoken (a thought, for a psychic)', true, rare),
  adjusted: toggle('Cantrip dice already expanded', false, rare),

  ritual: toggle('Is a ritual', false, written),
  book: one('Written in', labelled({ none: 'No book', ...BOOKS }), written),
  known: toggle('Can be cast the usual way', true, written),
});
export type SpellValues = ValuesOf<typeof spellForm>;
/** Without the short form, since rules read the action that it wrote. */
export type Details = Omit<
  SpellValues,
  ShortFormKey | 'attack' | 'save' | 'onSave' | 'damageType' | 'alsoAmount' | 'alsoType' | 'note'
>;

export function statsOf(world: World, id: string): Stats {
  return sheetForm.read(world.sheet(id).stats);
}

export function detailsOf(spell: Spell): Details {
  return spellForm.read(spell.details);
}

/** It has no components, and can neither counter nor be countered. */
export function isSpellLike(spell: Spell): boolean {
  const details = detailsOf(spell);
  return details.uses !== null || details.class === INNATE;
}
