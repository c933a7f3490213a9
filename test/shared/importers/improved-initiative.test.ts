import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { blankCreature, blankSpell, NO_COMBAT } from '../../../shared/features/records/records';
import { parseJson } from '../../../shared/importers/common/json';
import { MAX_NESTING, MAX_RECORDS } from '../../../shared/importers/common/limits';
import {
  isImprovedInitiative,
  readImprovedInitiative,
} from '../../../shared/importers/improved-initiative';
import { resultOf } from '../../../shared/kernel/refusal';
import { REFERENCE_FOLDER } from '../../support/files';

const TOAD = {
  Id: 'toad',
  Name: 'Bog toad',
  Type: 'Large magical beast (aquatic), neutral',
  Challenge: '1/2 (100 XP)',
  Player: '',
  InitiativeModifier: 4,
  Speed: ['20 ft.', 'swim 30 ft.'],
  HP: { Value: 12, Notes: '(3d8 – 1)' },
  AC: { Value: '13', Notes: '(hide)' },
  Abilities: { Str: 15, Dex: 7 },
  Saves: [
    { Name: 'Fortitude', Modifier: 5 },
    { Name: 'Ref', Modifier: -1 },
    { Name: 'Wis', Modifier: 2 },
  ],
  Skills: [{ Name: 'Spellcraft', Modifier: 3 }],
  Traits: [{ Name: 'Slick', Content: 'It slips any rope.' }],
  Actions: [{ Name: 'Belch', Usage: '1/day', Content: '2d6 acid.' }],
};
const WREN = {
  Id: 'wren',
  Name: 'Wren',
  CurrentHP: 2,
  Notes: 'Owes the ferryman.',
  StatBlock: {
    Name: 'Old name',
    Player: 'player',
    Challenge: '5',
    HP: { Value: 31, Notes: '(1d1+0)' },
  },
};
const SPARK = {
  Id: 'spark',
  Name: 'Spark',
  Level: 0,
  School: 'Evocation',
  Classes: ['Wizard', 'Bard'],
  CastingTime: '1 action',
  Range: '',
  Description: 'Lights a wick.',
};

const CURRENT = {
  'ImprovedInitiative.Creatures': '[]',
  'Creatures.toad': TOAD,
  'PersistentCharacters.wren': WREN,
  'Spells.spark': SPARK,
  'SavedEncounters.ford': { Name: 'The ford' },
};
const OLD = {
  'ImprovedInitiative.Creatures': '[]',
  'ImprovedInitiative.Creatures.toad': JSON.stringify(TOAD),
  'ImprovedInitiative.PersistentCharacters.wren': JSON.stringify(WREN),
  'ImprovedInitiative.Spells.spark': JSON.stringify(SPARK),
};

test('a backup is told from other JSON', () => {
  for (const json of [
    CURRENT,
    OLD,
    { 'Spells.spark': SPARK },
    { 'ImprovedInitiative.Spells': '[]' },
  ]) {
    expect(isImprovedInitiative(json)).toBe(true);
  }
  for (const json of [null, 'Creatures.toad', [TOAD], {}, { Creatures: [] }]) {
    expect(isImprovedInitiative(json)).toBe(false);
  }
});

describe('a backup', () => {
  test('gives creatures, with initiative on top of Dexterity', () => {
    expect(readImprovedInitiative(CURRENT).creatures[0]).toEqual({
      ...blankCreature('Bog toad'),
      cr: '1/2',
      size: 'large',
      type: 'magical beast',
      hp: 12,
      hitDice: '3d8-1',
      ac: 13,
      initiative: 2,
      fort: 5,
      ref: -1,
      abilities: { str: 15, dex: 7 },
      spellcraft: 3,
      combat: {
        ...NO_COMBAT,
        kind: 'Large magical beast (aquatic)',
        speed: '20 ft., swim 30 ft.',
        abilities: 'Belch (1/day): 2d6 acid.',
      },
      text: `Bog toad
Large magical beast (aquatic), neutral
CR 1/2 (100 XP)
Init +2
AC 13 (hide)
hp 12 (3d8 – 1)
Speed 20 ft., swim 30 ft.
Str 15, Dex 7
Saves Fortitude +5, Ref −1, Wis +2
Skills Spellcraft +3

TRAITS
Slick: It slips any rope.

ACTIONS
Belch (1/day): 2d6 acid.`,
    });
  });

  test('gives characters at full hit points, without the placeholder dice', () => {
    expect(readImprovedInitiative(CURRENT).creatures[1]).toEqual({
      ...blankCreature('Wren'),
      isPlayer: true,
      hp: 31,
      text: 'Wren\nLevel 5\nhp 31\n\nOwes the ferryman.',
    });
  });

  test('gives spells', () => {
    expect(readImprovedInitiative(CURRENT).spells).toEqual([
      {
        ...blankSpell('Spark'),
        school: 'evocation',
        level: 0,
        levels: { wizard: 0, bard: 0 },
        castingTime: '1 action',
        summary: 'Lights a wick.',
      },
    ]);
  });

  test('reads the same in the old shape, and in both at once', () => {
    const expected = readImprovedInitiative(CURRENT);
    const stale = {
      'ImprovedInitiative.Creatures.toad': JSON.stringify({ ...TOAD, HP: { Value: 1 } }),
    };
    expect(expected.warnings).toEqual([]);
    expect(readImprovedInitiative(OLD)).toEqual(expected);
    expect(readImprovedInitiative({ ...OLD, ...stale, ...CURRENT })).toEqual(expected);
  });

  test('warns of each bad record, and reads the rest', () => {
    const { creatures, warnings } = readImprovedInitiative({
      'Creatures.cut': '{"Name": "Cu',
      'Creatures.deep': `{"Name": "Deep", "Traits": ${'['.repeat(MAX_NESTING)}${']'.repeat(MAX_NESTING)}}`,
      'Spells.nameless': { ...SPARK, Name: ' ' },
      'Creatures.odd': { Name: 'Odd', HP: 'lots', Saves: [null, { Name: 'Will', Modifier: '3' }] },
      ...CURRENT,
    });
    expect(creatures).toMatchObject([{ name: 'Odd', hp: null, will: 3 }, { hp: 12 }, { hp: 31 }]);
    expect(warnings.map((warning) => warning.split(':')[0])).toEqual([
      'Creatures.cut',
      'Creatures.deep',
      'Spells.nameless',
      'Odd',
    ]);
  });

  const crowd = (length) =>
    Object.fromEntries(Array.from({ length }, (_, index) => [`Creatures.${index}`, TOAD]));

  test('reports its progress', () => {
    const reports = [];
    readImprovedInitiative(crowd(450), (done, total) => reports.push(`${done}/${total}`));
    expect(reports).toEqual(['0/450', '200/450', '400/450', '450/450']);
  });

  test('is refused past the limit of records', () => {
    const { refusal } = resultOf(() => readImprovedInitiative(crowd(MAX_RECORDS + 1)));
    expect(refusal.message).toMatch(/more than 50,000 records/);
  });
});

test('a mutated backup gives records or a refusal', () => {
  const change = fc.tuple(fc.nat(70), fc.jsonValue({ maxDepth: 2 }));
  fc.assert(
    fc.property(fc.array(change, { maxLength: 5 }), (changes) => {
      const replacements = new Map(changes);
      let visited = 0;
      const json = JSON.parse(JSON.stringify(CURRENT), (_key, value) =>
        replacements.has(++visited) ? replacements.get(visited) : value,
      );
      resultOf(() => readImprovedInitiative(json));
    }),
    { seed: 6, numRuns: 500 },
  );
});

describe('real backups', () => {
  function read(name, skip) {
    const path = join(REFERENCE_FOLDER, 'data/improved-initiative', name);
    skip(!existsSync(path), `${path} is absent`);
    const json = parseJson(readFileSync(path, 'utf8'));
    expect(isImprovedInitiative(json)).toBe(true);
    const { creatures, spells, warnings } = readImprovedInitiative(json);
    expect([...spells, ...warnings]).toEqual([]);
    return creatures;
  }

  test('the old shape', ({ skip }) => {
    const creatures = read('backup-old.json', skip);
    expect(creatures.map(({ hp }) => hp)).toEqual([88, 9, 11, 88, 104, 8, 100, 12, 132]);
    expect(creatures.map(({ initiative }) => initiative)).toEqual([10, 3, -1, 0, 9, 2, 3, -1, 7]);
    expect(creatures.every(({ isPlayer }) => isPlayer)).toBe(true);
    expect(creatures[0]).toMatchObject({ ac: 29, hitDice: null, fort: 10, ref: 12, will: 11 });
    expect(creatures[1]).toMatchObject({ ac: 14, fort: null, ref: null, will: null });
  });

  test('the current shape', ({ skip }) => {
    const creatures = read('backup-current.json', skip);
    expect(creatures).toHaveLength(22);
    expect(creatures.filter(({ isPlayer }) => isPlayer)).toHaveLength(2);
    expect(creatures[0]).toMatchObject({
      name: 'Abolez',
      cr: '10',
      hp: 135,
      ac: 17,
      initiative: -2,
    });
    expect(creatures[10]).toMatchObject({ name: 'Araña', hp: 1, hitDice: '1d4-1', initiative: 4 });
  });
});
