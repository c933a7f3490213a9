import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { readReport } from '../../../electron/cli/read';
import { reportOf } from '../../support/book';
import { REFERENCE_FOLDER } from '../../support/files';
import { planFor, printed, valuesFrom } from '../../support/imports';
import { needed, Table } from '../../support/table';

const CASTER = 'test/fixtures/imports/caster.txt';
const MAREN = readFileSync(CASTER, 'utf8');

function seated({ values, spells }) {
  const table = new Table('edrilia');
  table.run({ type: 'addCombatants', values, spells });
  return table;
}

const pasted = (text) => seated(planFor(text).entries[0]);

describe('a pasted stat block', () => {
  test('is a caster with a pool, its text, and the library’s spells', () => {
    const table = pasted(MAREN);
    table.add('Target', { maxHp: 50 });
    table.start({ 'Maren Voss': 20, Target: 1 });
    expect(table.details('Maren Voss')).toMatchObject({
      subtitle: 'Wizard 7 · concentration +11',
      statBlock: MAREN.trim(),
    });
    // 4, 3, 2 and 1 spells a day, and one more of each level for Intelligence 18.
    expect(table.gauge('Maren Voss', 'Mana')).toBe(5 + 4 * 2 + 3 * 3 + 2 * 4);
    table.cast('Maren Voss', 'Fireball', ['Target']);
    expect(needed(table.asked)).toBe(17);
    table.roll(1);
    expect(table.asked.dice).toEqual([{ count: 7, sides: 6 }]);
  });

  test('can cast a spell that the library lacks, at its listed level', () => {
    const table = pasted(MAREN);
    table.cast('Maren Voss', 'Ember lattice');
    expect(table.gauge('Maren Voss', 'Mana')).toBe(28);
    expect(planFor(MAREN).preview.warnings.join()).toContain('ember lattice');
  });

  test.each([
    ['derives a concentration that is not printed', '(CL 7th)', 11],
    ['keeps one that feats have raised', '(CL 7th; concentration +15)', 15],
  ])('%s', (_what, heading, concentration) => {
    const text = MAREN.replace('(CL 7th; concentration +11)', heading);
    expect(pasted(text).details('Maren Voss').subtitle).toContain(
      `concentration +${concentration}`,
    );
  });

  test('with no class named, casts as the class whose spells these are', () => {
    const text = MAREN.replace('Female human wizard 7\n', '').replace(
      /Wizard Spells[^]*?STATISTICS/,
      'Spells Prepared (CL 3rd)\n2nd—hold person, silence\n1st—bless, doom\nSTATISTICS',
    );
    expect(pasted(text).details('Maren Voss').subtitle).toBe('Cleric 3 · concentration +4');
  });

  test('keeps a printed DC, and reads from it the level of an ability that the library lacks', () => {
    const text = MAREN.replace('fireball (DC 17)', 'fireball (DC 19)').replace(
      'Wizard Spells',
      'Spell-Like Abilities (CL 9th)\n1/day—marsh veil (DC 16)\nWizard Spells',
    );
    const table = pasted(text);
    expect(table.offer('Maren Voss', 'Fireball').detail).toContain('DC 19');
    expect(table.details('Maren Voss').spells.at(-1)).toMatchObject({
      name: 'Marsh veil',
      level: 6,
    });
  });

  test('reads the same with its labels in Markdown bold', () => {
    const bold = MAREN.replace(/\b(Init|AC|hp|Fort|Ref|Will)\b/g, '**$1**');
    expect(valuesFrom(`## ${bold}`)).toEqual(valuesFrom(MAREN));
  });

  test('counts the uses of a spell-like ability', () => {
    const text = MAREN.replace(
      /Wizard Spells[^]*?STATISTICS/,
      'Spell-Like Abilities (CL 9th)\nAt will—magic missile\n2/day—fireball\nSTATISTICS',
    );
    const table = pasted(text);
    expect(table.gauge('Maren Voss', 'Fireball')).toBe(2);
    expect(table.offer('Maren Voss', 'Fireball').detail).toContain('9d6');
  });

  test('is printed by `spellclock read`', async () => {
    const [creature] = (await printed(CASTER)).creatures;
    expect(creature).toMatchObject({
      name: 'Maren Voss',
      hp: 41,
      ac: 17,
      initiative: 6,
      fort: 4,
      ref: 5,
      will: 7,
      casterLevel: 7,
      concentration: 11,
    });
    expect(creature.spells).toHaveLength(15);
    expect((await readReport('README.md', {})).refusal.message).toContain('No creature or spell');
    expect((await readReport('docs', {})).refusal.message).toContain('It is a folder.');
  });
});

test('a list that names a library spell keeps the dice that the list does not give', () => {
  const text = 'Name,Level,Range\n"Dispel Magic, Greater",6,long\nFIREBALL,4,close';
  expect(valuesFrom(text)).toMatchObject([
    { name: 'Greater dispel magic', range: 'long' },
    { name: 'Fireball', level: 4 },
  ]);
  expect(reportOf(valuesFrom(text)[1], 12).damage[0].dice).toBe('10d6');
  expect(planFor(text).preview.rows.map(({ standing }) => standing)).toEqual([
    'replaces',
    'replaces',
  ]);
});

const DATA = `${REFERENCE_FOLDER}/data`;

describe('the reference files', () => {
  beforeEach(({ skip }) => skip(!existsSync(DATA), `${DATA} is absent`));

  const read = (path) => printed(`${DATA}/${path}`);

  test('the community sheet and PSRD agree on each spell’s school', async () => {
    const [sheet, psrd] = [
      (await read('csv/community-spell-sheet.csv')).spells,
      (await read('psrd/core-spells.json')).spells,
    ];
    const schools = new Map(psrd.map(({ name, school }) => [name.toLowerCase(), school]));
    const shared = sheet.filter(({ name }) => schools.get(name.toLowerCase()));
    expect([sheet.length, psrd.length, shared.length > 580]).toEqual([623, 623, true]);
    expect(shared.filter(({ name, school }) => schools.get(name.toLowerCase()) !== school)).toEqual(
      [],
    );
    expect(sheet).toContainEqual(
      expect.objectContaining({ name: 'Fireball', school: 'evocation', level: 3 }),
    );
    expect(sheet).toContainEqual(
      expect.objectContaining({ name: 'Heal', school: 'conjuration', level: 6 }),
    );
  });

  test('importing PSRD’s spells leaves targeted starters targeted', () => {
    const spells = valuesFrom(readFileSync(`${DATA}/psrd/core-spells.json`));
    const named = (name) => spells.find((spell) => spell.name === name);
    expect([
      named('Magic missile').area,
      named('Invisibility').range,
      named('Hold monster').verbal,
    ]).toEqual([undefined, 'touch', undefined]);
  });

  test('the player’s list has its ten spells', async () => {
    expect((await read('csv/player-spell-list.csv')).spells.map(({ level }) => level)).toEqual([
      2, 2, 1, 1, 1, 2, 1, 1, 1, 3,
    ]);
  });

  test('every creature joins a fight with each of its spells ready to cast', () => {
    const folders = ['statblocks', 'psrd', 'hero-lab', 'improved-initiative'];
    const paths = folders.flatMap((folder) =>
      readdirSync(`${DATA}/${folder}`, { withFileTypes: true })
        .filter((file) => file.isFile())
        .map(({ name }) => `${DATA}/${folder}/${name}`),
    );
    const creatures = paths
      .flatMap((path) => planFor(readFileSync(path)).entries)
      .filter(({ kind }) => kind === 'creature');
    const barred = creatures.flatMap((entry) => {
      const { offers } = seated(entry).details(entry.values.name);
      return offers
        .filter(({ kind, blocked }) => kind === 'spell' && blocked)
        .map(({ label, blocked }) => `${entry.values.name}: ${label}: ${blocked}`);
    });
    expect([creatures.length > 680, barred]).toEqual([true, []]);
  });
});

test('a power that is printed as a spell-like ability and explained below is there once', () => {
  const [{ values, spells }] = planFor(`Hail Priest CR 2
Init +0
AC 14
hp 20
Fort +3, Ref +1, Will +5
Spell-Like Abilities (CL 3rd; concentration +5)
5/day—hail dart (1d6+1 cold)
1/day—bless, cloud step
Special Abilities
Hail Dart 1d6+1 cold (5/day) (Sp) Throws a hailstone.`).entries;
  expect(values.abilities).toMatch(/^Hail Dart/);
  expect(spells.map(({ name }) => name)).toEqual(['Bless', 'Cloud step']);
});
