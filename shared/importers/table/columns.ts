import type { LibraryRuleset } from '../../features/library/catalogue';
import { fieldsOf } from '../../features/library/check';
import { classesIn, levelsIn } from '../../features/records/class-levels';
import { type Score, usualLevel } from '../../features/records/records';
import { CASTING_CLASSES, SIZES } from '../../features/records/vocabulary';
import { initialValues, type SimpleField } from '../../kernel/forms/field';
import type { Entry } from '../../kernel/model/entry';
import { comparable } from '../../kernel/text';
import { asideIn, fieldValueIn, hitPointsIn, truthIn, wholeIn } from './cells';
import { challengeIn, challengeInDate } from './challenge';
import {
  column,
  type Column,
  combatLine,
  headerKeys,
  NAME,
  number,
  type SaidByCell,
  words,
} from './column';
import { spellsIn } from './spell-list';

const SIZE = new RegExp(`^(?:${SIZES})$`);
const CASTING_CLASS = new RegExp(`^(?:${CASTING_CLASSES})$`);
const ABILITIES: [Score, string][] = [
  ['str', 'Strength'],
  ['dex', 'Dexterity'],
  ['con', 'Constitution'],
  ['int', 'Intelligence'],
  ['wis', 'Wisdom'],
  ['cha', 'Charisma'],
];

function level(cell: string): SaidByCell | undefined {
  const plain = /^(cantrip|orison|knack)/i.test(cell)
    ? 0
    : wholeIn(cell.replace(/^(level|lvl\.?) ?/i, '').replace(/[ -]level$/i, ''));
  if (plain !== undefined) return { level: plain, rest: asideIn(cell) };
  const levels = levelsIn(cell);
  const usual = usualLevel(levels);
  return usual === null ? undefined : { levels, level: usual };
}

function size(cell: string): SaidByCell | undefined {
  if (/^\d$/.test(cell)) return { values: { size: cell } };
  return SIZE.test(comparable(cell)) ? { size: comparable(cell) } : undefined;
}

function hitDice(cell: string): SaidByCell | undefined {
  const { hitDice: dice, rest } = hitPointsIn(cell) ?? {};
  return dice === undefined ? undefined : { hitDice: dice, rest };
}

function challenge(cell: string): SaidByCell | undefined {
  const cr = challengeIn(cell);
  if (cr) return { cr, rest: asideIn(cell) };
  const meant = challengeInDate(cell);
  const note = `is the date that a spreadsheet makes of CR ${meant}, and is read as that`;
  return meant ? { cr: meant, note } : undefined;
}

/** A casting class makes a caster, also of a row that lists no spells. */
function classes(cell: string): SaidByCell {
  const { value, rest } = classesIn(cell);
  const casts = value.some(({ name }) => CASTING_CLASS.test(name));
  return { classes: value, rest, ...(casts && { casting: { kind: 'known' } }) };
}

function spells(cell: string): SaidByCell {
  const { value, rest } = spellsIn(cell);
  return { rest, ...(value.length > 0 && { casting: { spells: value } }) };
}

/** A score is never signed, so "+4" is its modifier. */
function ability([id, label]: [Score, string]): Column {
  const score = number(label.toLowerCase(), label, `${id}, ${id} score`, (value) => ({
    abilities: { [id]: value },
  }));
  return { ...score, read: (cell) => (/^[+−–-]/.test(cell) ? undefined : score.read(cell)) };
}

const IN_ANY_GAME: Record<Entry['kind'], Column[]> = {
  creature: [
    words(
      NAME,
      'Name',
      'name en, creature, creature name, monster, monster name, character, character name, npc, combatant',
    ),
    column(
      'hp',
      'Hit points',
      'max hp, hp max, max hit points, hp, hits, health, wounds, wound points',
      hitPointsIn,
    ),
    column('hitDice', 'Hit dice', 'hd', hitDice),
    number('ac', 'AC', 'armor class, armour class'),
    number(
      'initiative',
      'Initiative bonus',
      'initiative, init, init bonus, init mod, initiative modifier, ini',
    ),
    column('size', 'Size', '', size),
    column('isPlayer', 'Is in the party', 'pc, is player, party', (cell) => {
      const isPlayer = truthIn(cell);
      return isPlayer === undefined ? undefined : { isPlayer };
    }),
    combatLine('melee', 'Melee', 'melee attack, melee attacks, attack, attacks, weapon, weapons'),
    combatLine('ranged', 'Ranged', 'ranged attack, ranged attacks'),
    words('weaponName', 'Weapon’s name', 'weapon'),
    words('toHit', 'Attack bonus', 'to hit, atk, hit bonus, ob, offensive bonus'),
    words('weaponDamage', 'Attack damage', 'damage, dmg'),
    column('count', 'How many', 'count, qty, quantity', (cell) => {
      const count = wholeIn(cell);
      return count === undefined || count < 0 ? undefined : { count };
    }),
    combatLine('speed', 'Speed', 'spd'),
    combatLine('reach', 'Reach'),
    combatLine('abilities', 'Abilities', 'special attacks'),
    column('spells', 'Spells', 'spells known, spells prepared, spell list', spells),
  ],
  spell: [
    words(NAME, 'Name', 'name en, spell, spell name, title'),
    {
      ...column('level', 'Level', 'spell level, base level, lvl, lv, levels, wiz, wizard', level),
      otherwise: { level: 1, lists: '' },
    },
    words('duration', 'Duration', 'dur'),
    words('damage', 'Damage', 'dmg, damage dice, damage or healing, damage/healing'),
    words('healing', 'Healing', 'heal, heals'),
    words(
      'summary',
      'What it does',
      'short description, summary, description, desc, notes, effect, text',
    ),
  ],
};

const IN_PATHFINDER: Record<Entry['kind'], Column[]> = {
  creature: [
    column('cr', 'CR', 'challenge, challenge rating', challenge),
    number('touchAc', 'Touch AC', 'touch, ac touch'),
    number('fort', 'Fortitude', 'fort, fort save, fortitude save'),
    number('ref', 'Reflex', 'ref, ref save, reflex save'),
    number('will', 'Will', 'will save'),
    column('type', 'Type', 'creature type', (cell) => ({ type: comparable(cell) })),
    column('classes', 'Class and level', 'class, classes, class/level', classes),
    number('classLevel', 'Level', 'lvl, lv'),
    number('casterLevel', 'Caster level', 'cl', (casterLevel) => ({ casting: { casterLevel } })),
    number('concentration', 'Concentration', 'conc', (concentration) => ({
      casting: { concentration },
    })),
    ...ABILITIES.map(ability),
    number('flatFootedAc', 'Flat-footed AC', 'flat-footed, ac flat-footed, ff, ff ac'),
    number('perception', 'Perception', 'perc'),
    combatLine('kind', 'Alignment'),
    combatLine('kind', 'Subtypes', 'subtype'),
    combatLine('cmb', 'CMB'),
    combatLine('cmd', 'CMD'),
    combatLine('defences', 'Defences', 'defenses, defensive abilities'),
    combatLine('defences', 'Damage reduction', 'dr', 'DR '),
    combatLine('defences', 'Spell resistance', 'sr', 'SR '),
    combatLine('defences', 'Immune', 'immunities, immunity', 'Immune '),
    combatLine('defences', 'Resist', 'resistances, resistance', 'Resist '),
    combatLine('defences', 'Weaknesses', 'weakness, vulnerabilities', 'Weaknesses '),
    combatLine('defences', 'Fast healing', '', 'fast healing '),
    combatLine('defences', 'Regeneration', '', 'regeneration '),
    combatLine('defences', 'Healing each round', 'hp mods'),
    combatLine('saveBonuses', 'Bonuses on some saves', 'save mods, save bonuses'),
    combatLine('abilities', 'Aura'),
    combatLine('feats', 'Feats'),
    combatLine('gear', 'Gear', 'combat gear, equipment'),
    combatLine('gear', 'Other gear'),
    number('baseAttack', 'Base attack', 'bab, base atk, base attack bonus'),
  ],
  spell: [
    column('school', 'School', 'magic school', (cell) => ({
      school: /^\p{L}+/u.exec(comparable(cell))?.[0] ?? cell,
    })),
    words('castingTime', 'Casting time', 'time, cast time, casting'),
    words('range', 'Range', 'reach, rng'),
    words('area', 'Area', 'aoe, area of effect'),
    words('savingThrow', 'Saving throw', 'save, saves'),
    words('components', 'Components'),
    words('spellResistance', 'Spell resistance', 'sr, spell resistence'),
    words('descriptors', 'Descriptors', 'descriptor'),
  ],
};

function formColumn(field: SimpleField): Column {
  const { key, label, kind } = field;
  const read: Column['read'] = (cell) => {
    const value = fieldValueIn(field, cell);
    const rest = kind === 'number' ? asideIn(cell) : '';
    return value === undefined ? undefined : { values: { [key]: value }, rest };
  };
  return { ...column(`form/${key}`, label, key, read), otherwise: initialValues([field]) };
}

/** A fact stands in for the form's field of the same name, because it reads prose too. */
export function columnsFor(ruleset: LibraryRuleset, kind: Entry['kind']): Column[] {
  const { pathfinder, headers: more = {} } = ruleset.catalogue;
  const fields = fieldsOf(ruleset, kind);
  const hasLevels = fields.some(({ key }) => key === 'level');
  const facts = [...IN_ANY_GAME[kind], ...(pathfinder ? IN_PATHFINDER[kind] : [])].filter(
    ({ id }) => id !== 'level' || hasLevels,
  );
  const taken = new Set(facts.flatMap(({ headers }) => headers));
  const own = fields
    .flatMap((field) => (field.kind === 'list' ? [] : [formColumn(field)]))
    .filter(({ headers }) => !headers.some((header) => taken.has(header)));
  return [...facts, ...own].map((each) => ({
    ...each,
    headers: [...each.headers, ...headerKeys(more[each.id] ?? '')],
  }));
}
