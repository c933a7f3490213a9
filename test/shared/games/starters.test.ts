import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { GAMES, gameOf } from '../../../shared/app/registry';
import {
  readSheet,
  readSpell,
  sheetValues,
  spellValues,
} from '../../../shared/features/sheets/sheets';
import { groundsToCounter } from '../../../shared/games/edrilia/casting/counterspells';
import { summonedCreatures } from '../../../shared/games/edrilia/content/starters';
import { INNATE, SCHOOLS } from '../../../shared/games/edrilia/sheet/sheet';
import { isShown } from '../../../shared/kernel/forms/field';
import { entryKey, nameOf } from '../../../shared/kernel/model/entry';
import { REFERENCE_FOLDER } from '../../support/files';
import { Table } from '../../support/table';

const EDRILIA = gameOf('edrilia').ruleset;
const RULESETS = GAMES.map(({ ruleset }) => ruleset);
const INVENTED = RULESETS.filter((ruleset) => ruleset !== EDRILIA);

function entriesOf(ruleset, kind) {
  return ruleset.starters.filter((entry) => entry.kind === kind);
}

function fullSpell(ruleset, values) {
  return spellValues(ruleset, readSpell(ruleset, values));
}

/** With every field that was left out filled in, as the game reads it. */
function spellsOf(ruleset) {
  return entriesOf(ruleset, 'spell').map(({ values }) => fullSpell(ruleset, values));
}

function creaturesOf(ruleset) {
  return entriesOf(ruleset, 'creature').map(({ values, spells }) => ({
    ...sheetValues(readSheet(ruleset, values)),
    spells: spells.map((spell) => fullSpell(ruleset, spell)),
  }));
}

const SUMMONED = summonedCreatures().map(nameOf);
/** Those that are there to be summoned are checked in summoning-lists.test.ts. */
const FOES = creaturesOf(EDRILIA).filter(({ name }) => !SUMMONED.includes(name));

/** A sheet that can cast any starter spell of its game. */
const ABLE_CASTERS = {
  edrilia: { touchAttack: 20, classes: [{ class: 'sorcerer', level: 20, ability: 30 }] },
  'adventures-edge': { casterLevel: 10, intelligence: 30, spellcraft: 10, spellAttack: 20 },
  'spell-law': { level: 30, pp: 90, baseSpell: 30, directedSpell: 90 },
  adventum: { clever: 10 },
};

/** Both sides start hurt, so that healing shows. */
const WOUND = 100;

const middling = (sides) => Math.ceil(sides * 0.6);

function answerAll(table) {
  while (table.question) {
    const { kind, options } = table.question;
    table.answer(kind === 'choice' ? { choice: options[0].id } : {});
  }
}

/** The caster is up, facing a target that bears a spell to dispel. */
function facingTarget(table, caster) {
  table.add('Target', { side: 'party', maxHp: 5000 });
  table.afflict('Target', 'Old charm', { spellLevel: table.ruleset.spellLevels[0] });
  table.start({ [caster]: 20, Target: 10 });
  answerAll(table);
  return table;
}

/** Casts with nothing forced, and passes turns until the spell has landed. */
function castToTheEnd(table, caster, spell) {
  const id = table.id(caster);
  table.cast(caster, spell, ['Target']);
  answerAll(table);
  while (table.ruleset.pendingSpell(table.world, id)) {
    table.next();
    answerAll(table);
  }
}

/** Whether a spell did what its form says: a changed total, or an effect of its own on someone. */
function leftItsMark(table, { name, amount, condition, bonuses = [], length, parts = [] }) {
  const effects = [...table.state.effect.values()];
  const isHarmed = ['Caster', 'Target'].some((who) => {
    const { hp, temporary, nonlethal } = table.world.vitals(table.id(who));
    return hp !== table.world.sheet(table.id(who)).maxHp - WOUND || temporary + nonlethal > 0;
  });
  const harms = amount || parts.some(({ does }) => ['damage', 'healing'].includes(does));
  const lingers = condition || length || bonuses.length > 0;
  const names = [name, `Slain by ${name}`];
  return (!harms || isHarmed) && (!lingers || effects.some((each) => names.includes(each.name)));
}

describe.each(RULESETS)('the starters of $name', (ruleset) => {
  const casters = entriesOf(ruleset, 'creature').filter(({ spells }) => spells.length > 0);

  test('have a name each, and Goblin is the first that “gob” begins', () => {
    const keys = ruleset.starters.map(entryKey);
    expect(keys).toEqual([...new Set(keys)]);
    for (const order of [keys, keys.toSorted()])
      expect(order.find((key) => key.startsWith('creature/gob'))).toBe('creature/goblin');
  });

  test('pass their forms, which drop and change nothing', () => {
    for (const { kind, values, spells } of ruleset.starters) {
      if (kind === 'creature')
        expect(sheetValues(readSheet(ruleset, values))).toMatchObject(values);
      for (const { action, ...fields } of kind === 'spell' ? [values] : spells) {
        expect(fullSpell(ruleset, { ...fields, action })).toMatchObject(fields);
        if (action) expect(readSpell(ruleset, { ...fields, action }).action).toEqual(action);
      }
    }
  });

  test('give creatures only starter spells, each once', () => {
    const known = entriesOf(ruleset, 'spell').map(nameOf);
    for (const { spells } of casters) {
      const names = spells.map(({ name }) => name);
      expect(known).toEqual(expect.arrayContaining(names));
      expect(names).toEqual([...new Set(names)]);
    }
  });

  test('can all join a fight under way', () => {
    const table = new Table(ruleset.id, middling);
    table.add('Caster');
    facingTarget(table, 'Caster');
    const names = entriesOf(ruleset, 'creature').map(nameOf);
    for (const from of names) {
      table.run({ type: 'addCombatants', from, values: { rollHp: true } });
      answerAll(table);
    }
    expect(table.order.toSorted()).toEqual(['Caster', 'Target', ...names].toSorted());
  });

  // Edrilia's are cast in edrilia/book/all.test.ts.
  test.each(ruleset === EDRILIA ? [] : entriesOf(ruleset, 'spell').map(({ values }) => values))(
    '$name is cast to its end',
    (spell) => {
      const table = new Table(ruleset.id, middling);
      table.add('Caster', { maxHp: 500, ...ABLE_CASTERS[ruleset.id] }, [spell]);
      table.hurt(WOUND, 'Caster');
      facingTarget(table, 'Caster').hurt(WOUND, 'Target');

      castToTheEnd(table, 'Caster', spell.name);
      expect(leftItsMark(table, spell), table.log.join('\n')).toBe(true);
    },
  );

  test.each(casters.map((entry) => [nameOf(entry), entry.spells]))(
    '%s can cast any of its spells at once',
    (name, spells) => {
      const table = new Table(ruleset.id, middling);
      table.run({ type: 'addCombatants', from: name, values: {} });
      const { state } = facingTarget(table, name);
      for (const spell of spells) {
        table.state = state;
        expect(() => castToTheEnd(table, name, spell.name), spell.name).not.toThrow();
      }
    },
  );
});

/** The options, the sides of toggles and the other fields of a form that no record makes use of. */
function unusedIn(fields, records) {
  return fields.flatMap((field) => {
    const { key, kind, initial } = field;
    const used = records.filter((record) => isShown(field, record)).map((record) => record[key]);
    if (kind === 'list') return unusedIn(field.fields, used.flat()).map((gap) => `${key}.${gap}`);
    const choices = kind === 'toggle' ? [true, false] : field.options?.map(({ id }) => id);
    if (!choices) return used.some((value) => value !== initial) ? [] : [key];
    return choices.filter((choice) => !used.includes(choice)).map((choice) => `${key}=${choice}`);
  });
}

const levelIn =
  (least, most) =>
  ({ level }) =>
    level >= least && level <= most;
const having = (key, ...choices) => choices.map((choice) => (spell) => spell[key] === choice);
const withPart =
  (fits) =>
  ({ parts }) =>
    parts.some(fits);

/** The levels and kinds of each game. Adventum has no levels, so the tiers of its effects stand in. */
const GROUPS = {
  'adventures-edge': {
    levels: [1, 3, 5, 7, 9].map((level) => levelIn(level, level + 1)),
    kinds: having('delivery', 'directed', 'indirect', 'touch', 'self'),
  },
  'spell-law': {
    levels: [levelIn(1, 5), levelIn(6, 10), levelIn(11, 15), levelIn(16, 30)],
    kinds: [
      ...having('kind', 'base', 'elemental', 'utility'),
      ...having('realm', 'essence', 'channeling', 'mentalism', 'arcane'),
    ],
  },
  adventum: {
    levels: [1, 2, 3, 4, 5].map((wanted) => withPart(({ tier }) => tier === wanted)),
    kinds: [
      ...having('range', 'touch', 'thrown', 'sight', 'remote'),
      ...having('does', 'damage', 'healing', 'ward').map(withPart),
    ],
  },
};

/** A bare timer, or a note for the GM, does not count. */
function appliesSomething({ amount, condition, bonuses = [], interaction, parts = [] }) {
  const hasDice = amount || parts.some(({ dice }) => dice);
  return Boolean(hasDice || condition || bonuses.length > 0 || interaction === 'dispel');
}

describe.each(INVENTED)('the examples of $name', (ruleset) => {
  const [spells, creatures] = [spellsOf(ruleset), creaturesOf(ruleset)];

  test('are at least 40 spells and 8 creatures, marked as examples', () => {
    expect(spells.length).toBeGreaterThanOrEqual(40);
    expect(creatures.length).toBeGreaterThanOrEqual(8);
    const blurbs = [...spells, ...creatures].map(({ summary, notes }) => summary ?? notes);
    expect(blurbs.filter((blurb) => !/^Example\. \S/.test(blurb))).toEqual([]);
  });

  test('have at least 40 spells that apply something', () => {
    expect(spells.filter(appliesSomething).length).toBeGreaterThanOrEqual(40);
  });

  test.each(['levels', 'kinds'])('have 4 such spells or more in each of the game’s %s', (by) => {
    const working = spells.filter(appliesSomething);
    const counts = GROUPS[ruleset.id][by].map((isIn) => working.filter(isIn).length);
    expect(Math.min(...counts), counts.join()).toBeGreaterThanOrEqual(4);
  });

  test('use every field and option of the spell form and of the sheet', () => {
    const carried = creatures.flatMap((creature) => creature.spells);
    const unused = unusedIn(ruleset.spellForm.fields, [...spells, ...carried]);
    // The short form has no damage for each turn, so its example would be a wound that never bleeds.
    expect(unused.filter((gap) => gap !== 'condition=bleeding')).toEqual([]);
    expect(unusedIn(ruleset.sheetForm.fields, creatures)).toEqual([]);
  });
});

describe('the core content of Edrilia', () => {
  const [spells, creatures] = [spellsOf(EDRILIA), FOES];

  test('has all 623 spells, of every level and school', () => {
    const distinct = (key) => [...new Set(spells.map((spell) => spell[key]))].toSorted();
    expect(spells).toHaveLength(623);
    expect(distinct('level')).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
    expect(distinct('school')).toEqual(SCHOOLS.toSorted());
    expect(spells.filter(({ summary, lists }) => !summary || !lists)).toEqual([]);
  });

  test('has at least 40 creatures, a third of them casters', () => {
    const casters = creatures.filter((creature) => creature.spells.length > 0);
    expect(creatures.length).toBeGreaterThanOrEqual(40);
    expect(casters.length * 3).toBeGreaterThanOrEqual(creatures.length);
    expect(creatures.filter(({ cr, hitDice, notes }) => !cr || !hitDice || !notes)).toEqual([]);
  });

  test.each([
    ['Haste', 'Slow'],
    ['Bless', 'Bane'],
    ['Cause fear', 'Remove fear'],
    ['Enlarge person', 'Reduce person'],
    ['Chill metal', 'Heat metal'],
    ['Consecrate', 'Desecrate'],
    ['Hallow', 'Unhallow'],
    ['Good hope', 'Crushing despair'],
    ['Bestow curse', 'Remove curse'],
    ['Antipathy', 'Sympathy'],
    ['Transmute rock to mud', 'Transmute mud to rock'],
    ['Daylight', 'Deeper darkness'],
  ])('has %s and %s, which counter each other', (...names) => {
    const [first, second] = names.map((name) => {
      const values = spells.find((spell) => spell.name === name);
      return readSpell(EDRILIA, values);
    });
    expect(groundsToCounter(first, second)).toBe('its designated counter');
    expect(groundsToCounter(second, first)).toBe('its designated counter');
  });
});

const PSRD = join(REFERENCE_FOLDER, 'data/psrd');
const hasPsrd = existsSync(PSRD);

/** Finds a record by the words of its name in any order, so "Wolf, Dire" is "Dire Wolf". */
function psrdIndex(...files) {
  const keyOf = (name) => name.toLowerCase().split(/,? /).toSorted().join(' ');
  const records = hasPsrd
    ? files.flatMap((file) => JSON.parse(readFileSync(join(PSRD, file), 'utf8')))
    : [];
  const byName = new Map(records.map((record) => [keyOf(record.name), record]));
  return (name) => byName.get(keyOf(name));
}

const FAMILIES = ['Demon', 'Devil', 'Genie', 'Oni', 'Human', 'Chromatic'];
const SQUARES = { Large: 2, Huge: 3, Gargantuan: 4 };

function plain(html) {
  return html.replace(/<[^>]+>/g, ' ').replace(/–|&ndash;/g, '-');
}

function numberIn(text) {
  return Number(/-?\d+/.exec(plain(text))[0]);
}

describe('against the PSRD', () => {
  beforeEach(({ skip }) => skip(!hasPsrd, `${PSRD} is absent`));

  const creatureRecord = psrdIndex('bestiary.json', 'npc-codex.json');

  test.each(FOES)('$name has its statistics', (creature) => {
    const names = [creature.name, ...FAMILIES.map((family) => `${family} ${creature.name}`)];
    const record = names.map(creatureRecord).find((found) => found?.hp);
    expect(creature).toMatchObject({
      cr: record.cr,
      size: SQUARES[record.size] ?? 1,
      maxHp: numberIn(record.hp),
      ac: numberIn(record.ac),
      touchAc: numberIn(record.ac.split('touch')[1]),
      initiativeBonus: numberIn(record.init),
      fortitude: numberIn(record.fortitude),
      reflex: numberIn(record.reflex),
      will: numberIn(record.will),
    });
    expect(record.hp).toContain(`(${creature.hitDice.split('+')[0]}`);

    const attacks = creature.statBlock.split('\n').filter((line) => /^(Melee|Ranged)/.test(line));
    const numbersIn = (text) => text.match(/[+-]\d+\S* \(\d+d\d+([+-]\d+)?/g) ?? [];
    const printed = plain(`${record.melee} ${record.ranged}`).replaceAll(' melee', '');
    expect(numbersIn(printed)).toEqual(expect.arrayContaining(numbersIn(attacks.join())));

    const blocks = (record.spells ?? []).flatMap(Object.entries);
    for (const spell of creature.spells) {
      const isInnate = spell.class === INNATE;
      const [, text] = blocks.find(([title]) => title.includes('spell-like') === isInnate);
      // Spaces are left out, since the records break words at random.
      const squeezed = (words) => words.toLowerCase().replace(/\s/g, '');
      expect(squeezed(plain(text))).toContain(squeezed(spell.name));
      expect(isInnate ? creature.innateLevel : creature.classes[0].level).toBe(numberIn(text));
    }
  });
});
