import { describe, expect, test } from 'vitest';
import { readReport } from '../../../electron/cli/read';
import { castAt } from '../../support/casting';
import { libraryAfter, misread, planFor, printed, valuesFrom } from '../../support/imports';
import { barrow } from '../../support/spell-law';
import { Table } from '../../support/table';

const FOLDER = 'test/fixtures/imports/misread';
const after = (...names) => libraryAfter(names.map(misread));

function seated({ values, spells }) {
  const table = new Table('edrilia');
  table.run({ type: 'addCombatants', values, spells });
  return table;
}

function levelsOf({ spells }) {
  return spells.map(({ name, level = 1 }) => `${name} ${level}`);
}

describe('a GM’s list of spells', () => {
  const library = after('homebrew-spells.csv', 'witch-spells.csv');
  const spell = (name) => library.get(`spell/${name}`).values;

  test.each([
    ['fireball', '6d6', '6d6'],
    ['magic missile', '3d4+3', '3d4+3'],
    ['cure light wounds', '1d8+5', '1d8+5'],
    ['ember lance', '3d6+10', '3d6+24'],
    ['bone shards', '1d6', '4d6'],
    ['thorn whip', '2d8+5', '2d8+12'],
    ['frost bind', '5d6', '10d6'],
    ['annihilate', '10d6', '20d6'],
    ['grave touch', '10d6', '20d6'],
    ['storm nail', '1d8+2', '1d8+6'],
    ['acid rain', '4d6+5', '4d6+12'],
  ])('%s rolls %s at level 5, and %s at level 12', (name, ...formulas) => {
    expect([5, 12].map((level) => castAt(spell(name), level).formula)).toEqual(formulas);
  });

  test('healing heals, with no save, and a cure stays a cure', () => {
    expect(castAt(spell('mend flesh'), 5, { saves: true }).change).toBe(2 + 3);
    expect(castAt(spell('cure light wounds'), 5).change).toBe(1 + 5);
  });

  test('healing heals in Spell Law', () => {
    const spells = valuesFrom(misread('homebrew-spells.csv'), { rulesetId: 'spell-law' });
    const table = barrow([spells.find(({ name }) => name === 'Mend Flesh')]);
    table.hurt(20, 'Foe');
    table.cast('Mage', 'Mend Flesh', ['Foe']);
    table.roll(50);
    table.roll([4, 6]);
    expect(table.hp('Foe')).toBe(60 - 20 + 13);
  });

  test('“Ref 1/2” and “Reflex ½” halve', () => {
    const saved = (name) => castAt(spell(name), 6, { saves: true }).change;
    expect([saved('ember lance'), saved('thorn whip')]).toEqual([-7, -4]);
  });

  test.each([
    [1, 1],
    [7, 3],
    [12, 6],
  ])('“1 round/2 levels” at level %i ends after round %i', (level, rounds) => {
    const { table } = castAt(spell('frost bind'), level);
    table.next(2 * rounds - 1);
    expect(table.effects('Target')).toEqual(['Frost Bind']);
    table.next();
    expect(table.effects('Target')).toEqual([]);
  });

  test.each(['Cleric', 'Wizard'])('its level holds for a %s', (className) => {
    const text = `Name,HP,Class,Spells\nOda,9,${className} 1,hold person`;
    expect(levelsOf(planFor(text, { library }).entries[0])).toEqual(['Hold person 1']);
  });

  test('is previewed as it will be cast, with what is left open', () => {
    const { rows, warnings } = planFor(misread('homebrew-spells.csv')).preview;
    expect(Object.fromEntries(rows.map(({ name, casts }) => [name, casts[0]]))).toMatchObject({
      Fireball: '6d6 fire at any level, Reflex half, long range, a 20-ft burst',
      'Ember Lance': '3d6 plus 2 per level, Reflex half, 60 ft',
      'Mend Flesh': 'healing of 2d8+3 at any level, touch range',
      'Frost Bind':
        '1d6 per level (at most 10d6), Fortitude negates, 1 round per 2 levels, close range',
    });
    expect(warnings).toEqual([expect.stringMatching(/^Annihilate: .*“fort partial” does not say/)]);
  });

  test('is printed as it will be cast', async () => {
    expect((await printed(`${FOLDER}/witch-spells.csv`)).spells[0]).toEqual({
      name: 'Rime Spear',
      school: 'evocation',
      level: 4,
      casts: ['7d8 at any level, Reflex half, medium range'],
    });
  });
});

describe('a GM’s list of creatures', () => {
  const library = after('homebrew-creatures.csv');

  test('gives its spells their DCs and counts', () => {
    const table = seated(library.get('creature/hedge witch'));
    const uses = (name) => table.gauge('Hedge Witch', name);
    expect(table.offer('Hedge Witch', 'Sleep').detail).toContain('DC 14');
    expect([uses('Cure light wounds'), uses('Burning hands')]).toEqual([2, 2]);
  });

  test('has its levels, abilities and wounds read', () => {
    const witch = library.get('creature/hedge witch');
    expect(witch.values).toMatchObject({
      maxHp: 22,
      classes: [{ class: 'witch', level: 4, ability: 16 }],
    });
    expect(seated(witch).offer('Hedge Witch', 'Burning hands').detail).toMatch(
      /4d4.*DC 14|DC 14.*4d4/,
    );
    const adept = seated(library.get('creature/cult adept'));
    expect(adept.offer('Cult Adept', 'Fireball').detail).toContain('DC 17');
    expect(library.get('creature/bog troll').values).toMatchObject({ maxHp: 1200, cr: '1/2' });
  });

  test('takes nothing from a starter of the same name', () => {
    expect(library.get('creature/goblin').values).toEqual({
      name: 'Goblin',
      cr: '2',
      maxHp: 30,
      ac: 19,
      fortitude: 5,
      reflex: 1,
      notes: 'My tough goblins',
    });
  });
});

describe('creatures and their spells in two files', () => {
  test.each([
    ['frost witch', 'witch.csv', 'witch-spells.csv'],
    ['cult adept', 'homebrew-creatures.csv', 'homebrew-spells.csv'],
    ['hedge witch', 'homebrew-creatures.csv', 'witch-spells.csv'],
  ])('give the same %s in either order', (name, creatures, spells) => {
    const key = `creature/${name}`;
    expect(after(creatures, spells).get(key)).toEqual(after(spells, creatures).get(key));
  });

  test('a spell that came second is cast, and a name with a comma is one spell', () => {
    const witch = after('witch.csv', 'witch-spells.csv').get('creature/frost witch');
    expect(levelsOf(witch)).toEqual(['Rime Spear 4', 'Greater dispel magic 6']);
    expect(seated(witch).offer('Frost Witch', 'Rime Spear').detail).toContain('7d8');
  });

  test('a class that is raised to reach a spell is named', () => {
    expect(planFor(misread('witch.csv')).preview.warnings).toContain(
      'Frost Witch: its highest spell needs wizard level 11, so it has that level’s pool, at caster level 7.',
    );
  });

  test('a copy that the GM has edited stays', () => {
    const library = after('witch.csv');
    const witch = library.get('creature/frost witch');
    const spells = witch.spells.with(0, { ...witch.spells[0], amount: '2d4' });
    library.set('creature/frost witch', { ...witch, spells });
    const { entries } = planFor(misread('witch-spells.csv'), { library });
    expect(entries.filter(({ kind }) => kind === 'creature')).toEqual([]);
  });
});

describe('a stat block', () => {
  test('has its spells read where counts are glued to them', () => {
    const { entries, preview } = planFor(misread('glued-counts.txt'));
    expect([levelsOf(entries[0]), preview.warnings]).toEqual([
      ['Haste 3', 'Slow 3', 'Blur 2', 'Web 2', 'Grease 1', 'Shield 1'],
      [],
    ]);
  });

  test.each([
    ['as printed', (text) => text, [11, 10, 9]],
    ['on one line', (text) => text.replaceAll('\n', ' '), [11, 10, 9]],
    ['at costs above the levels', (text) => text.replace('(3 PE', '(5 PE'), [11, 10, 7]],
  ])('pays for psychic magic from its pool, %s', (_how, changed, left) => {
    const [dreamer] = planFor(changed(String(misread('psychic-energy.txt')))).entries;
    const pools = ['Charm person', 'Hold person', 'Slow'].map((spell) => {
      const table = seated(dreamer);
      table.add('Target');
      table.start({ 'Lantern Dreamer': 20, Target: 10 });
      table.cast('Lantern Dreamer', spell, ['Target']);
      return table.details('Lantern Dreamer').gauges[0];
    });
    expect(dreamer.spells).toHaveLength(3);
    expect(pools).toMatchObject(left.map((value) => ({ value, max: 12 })));
  });
});

test('Adventum reads a spell’s dice, and names a range or duration that it lacks', () => {
  const { entries, preview } = planFor(misread('adventum-spells.csv'), { rulesetId: 'adventum' });
  expect(entries[0].values.parts).toMatchObject([{ name: 'Damage', dice: '2d6' }]);
  expect(preview.rows[0].casts[0]).toContain('2d6 damage');
  expect(preview.warnings).toEqual([
    expect.stringContaining('“Near” is not understood as Range'),
    'Knit: the duration “1 hour” is not read, so it is not timed.',
  ]);
});

describe('a column of names', () => {
  test('brings nothing until the GM says what its rows are', () => {
    const { entries, preview } = planFor(misread('one-column.csv'));
    expect([entries, preview.tables[0].kind]).toEqual([[], null]);
    expect(preview.problem).toContain('Are they creatures or spells?');
    const told = planFor(misread('one-column.csv'), { mapping: { tables: [{ kind: 'spell' }] } });
    expect(told.entries.map(({ kind }) => kind)).toEqual(['spell', 'spell', 'spell']);
  });

  test('needs --rows on the command line', async () => {
    const path = `${FOLDER}/one-column.csv`;
    expect((await readReport(path, {})).refusal.message).toContain('--rows');
    expect((await printed(path, { rows: 'creature' })).creatures).toHaveLength(3);
  });

  test('is not found in prose that has a heading', () => {
    const { problem } = planFor('Cinder Lash\nEFFECT\nA fan of embers').preview;
    expect(problem).toContain('No creature or spell was found');
  });
});

describe('Spell Law', () => {
  const options = { rulesetId: 'spell-law' };

  test('reads a DB column', () => {
    expect(valuesFrom('Name,Lvl,Hits,DB\nHill orc,3,55,30', options)).toEqual([
      { name: 'Hill orc', level: 3, maxHp: 55, defense: 30 },
    ]);
  });

  test('times “1 rnd/lvl” by the caster’s level', () => {
    const [spell] = valuesFrom('Spell,Lvl,Kind,Duration\nHum,2,utility,1 rnd/lvl', options);
    const table = barrow([spell]);
    table.cast('Mage', 'Hum', ['Foe']);
    table.roll(50);
    table.next(19);
    expect(table.effects('Foe')).toEqual(['Hum']);
    table.next();
    expect(table.effects('Foe')).toEqual([]);
  });
});

describe('a CR that a spreadsheet made a date of', () => {
  const read = (cell) => planFor(`Name,HP,CR\nRat king,4,${cell}`);

  test.each([
    ['3-Jan', '1/3'],
    ['1-Mar', '1/3'],
    ['Jan-02', '1/2'],
    ['1/4/2026', '1/4'],
    ['01.06.2026', '1/6'],
    ['2026-01-08', '1/8'],
  ])('%s is %s, with a note', (cell, cr) => {
    const { entries, preview } = read(cell);
    expect([entries[0].values.cr, preview.warnings]).toEqual([cr, [expect.stringContaining(cell)]]);
  });

  test.each(['4-May', '46025'])('%s is named and left out', (cell) => {
    const { entries, preview } = read(cell);
    expect(entries[0].values).not.toHaveProperty('cr');
    expect(preview.warnings).toEqual([expect.stringContaining(cell)]);
  });
});
