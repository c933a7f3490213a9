import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { combatFacts } from '../../../electron/cli/combat-facts';
import { MAX_RECORDS } from '../../../shared/importers/common/limits';
import { isPsrd, readPsrd } from '../../../shared/importers/psrd';
import { resultOf } from '../../../shared/kernel/refusal';
import {
  combatPairs,
  hasPsrd,
  hasRightNumbers,
  hasRightSpells,
  PSRD_ABSENT,
  psrdFile,
  sourceCreatures,
} from './psrd-reference';

const source = 'Marsh Notes';
const witch = {
  type: 'creature',
  source,
  name: 'Fen Caller',
  cr: '3',
  xp: '800',
  super_race: 'human cleric 4',
  alignment: 'N',
  size: 'Medium',
  creature_type: 'Humanoid',
  creature_subtype: 'human',
  init: '–1',
  senses: 'Perception +3',
  ac: '13, touch 9, flat-footed 13 (+4 armor, –1 Dex)',
  hp: '25 (4d8++4)',
  fortitude: '+5, Ref +0, Will +7',
  speed: '30 ft.',
  base_attack: '+3',
  strength: '10',
  dexterity: '8',
  constitution: '-',
  intelligence: '10, Wis 17, Cha 12',
  spells: [
    { 'domain spell-like abilities': '(CL 4th); 6/day-icicle' },
    {
      'cleric spells prepared':
        '(CL 4th; conc. +7)<p>2nd-<i>fog clou d</i><sup>D</sup>, extended <i>bless, aid</i> (2, DC 15)</p>' +
        '<p>0 (at will)-<i>light</i>, 2 more</p><p><b>D</b> domain spell; <b>Domain</b> Water</p>',
    },
  ],
  sections: [
    { name: 'Tactics', body: '<p><b>Morale </b>She dives&mdash;and stays down.</p>' },
    {
      name: 'Special Abilities',
      sections: [
        {
          name: 'Gills',
          body: 'She breathes water.',
          ability_types: { ability_type: 'Extraordinary' },
        },
      ],
    },
  ],
};
const spark = {
  type: 'spell',
  source,
  name: 'Marsh Spark, Lesser',
  school: 'Evocation',
  descriptor_text: 'fire',
  casting_time: '1 round',
  range: 'touch',
  duration: '1 minute',
  saving_throw: 'none',
  levels: [
    { class: 'Druid', level: 1 },
    { class: 'Wizard', level: 2 },
  ],
  components: [{ type: 'V' }, { type: 'M', text: 'peat' }],
  effects: [{ name: 'Area', text: 'one reed' }],
  description: 'Lights a reed &amp; keeps it dry.',
};
const like = (name: string, model: string, fields = {}) => ({
  type: 'spell',
  source,
  name,
  school: 'evocation',
  levels: [{ class: 'Druid', level: 4 }],
  body: `<p>It functions like <i>${model}</i>, only brighter.</p>`,
  ...fields,
});

test('tells PSRD records from other JSON', () => {
  for (const json of [witch, [spark], [null, witch]]) expect(isPsrd(json)).toBe(true);
  for (const json of [
    null,
    3,
    'spell',
    [],
    {},
    [{ Name: 'Orc' }],
    { type: 'spell', name: 'Mine' },
  ]) {
    expect(isPsrd(json)).toBe(false);
  }
});

test('reads a creature, though its fields run into each other', () => {
  const { creatures, warnings } = readPsrd(witch);
  expect(creatures).toMatchObject([
    {
      name: 'Fen Caller',
      cr: '3',
      classes: [{ name: 'cleric', level: 4 }],
      hitDice: '4d8+4',
      initiative: -1,
      ac: 13,
      armor: 4,
      hp: 25,
      fort: 5,
      ref: 0,
      will: 7,
      blocks: [
        { kind: 'spell-like', concentration: null, spells: [{ name: 'icicle', uses: 6 }] },
        {
          kind: 'prepared',
          className: 'cleric',
          casterLevel: 4,
          concentration: 7,
          spells: [
            { name: 'fog cloud', level: 2 },
            { name: 'bless' },
            { name: 'aid' },
            { name: 'light', level: 0 },
          ],
        },
      ],
    },
  ]);
  expect(creatures[0].abilities).toEqual({ str: 10, dex: 8, int: 10, wis: 17, cha: 12 });
  expect(warnings).toEqual([expect.stringMatching(/^Fen Caller: “2 more”/)]);
});

test('sets a creature as a book would', () => {
  expect(readPsrd(witch).creatures[0].text.split('\n')).toEqual([
    'Fen Caller CR 3',
    'XP 800',
    'Human cleric 4',
    'N Medium humanoid (human)',
    'Init –1; Senses Perception +3',
    'DEFENSE',
    'AC 13, touch 9, flat-footed 13 (+4 armor, –1 Dex)',
    'hp 25 (4d8++4)',
    'Fort +5, Ref +0, Will +7',
    'OFFENSE',
    'Speed 30 ft.',
    'Domain Spell-Like Abilities (CL 4th); 6/day-icicle',
    'Cleric Spells Prepared (CL 4th; conc. +7)',
    '2nd—fog cloud[D], extended bless, aid (2, DC 15)',
    '0 (at will)—light, 2 more',
    'D domain spell; Domain Water',
    'TACTICS',
    'Morale She dives—and stays down.',
    'STATISTICS',
    'Str 10, Dex 8, Con -, Int 10, Wis 17, Cha 12',
    'Base Atk +3',
    'SPECIAL ABILITIES',
    'Gills (Ex) She breathes water.',
  ]);
});

test('skips families and foreign records, saying so', () => {
  const { creatures, warnings } = readPsrd([
    { type: 'creature', source, name: 'Newts' },
    { type: 'feat' },
  ]);
  expect(creatures).toEqual([]);
  expect(warnings).toEqual([
    expect.stringMatching(/^Newts: skipped/),
    expect.stringMatching(/^Record 2: skipped/),
  ]);
});

test('a spell takes what it lacks from the one that it functions like', () => {
  const chain = [
    like('Marsh Blaze', 'marsh spark'),
    like('Marsh Spark', 'lesser marsh spark', { range: '30 ft.' }),
    spark,
  ];
  const { spells, warnings } = readPsrd(chain);
  expect(spells[2]).toMatchObject({
    school: 'evocation',
    level: 2,
    levels: { druid: 1, wizard: 2 },
    summary: 'Lights a reed & keeps it dry.',
  });
  expect(spells[0]).toMatchObject({
    level: 4,
    range: '30 ft.',
    castingTime: '1 round',
    components: 'V, M (peat)',
    area: 'one reed',
    descriptors: null,
    summary: null,
  });
  expect(warnings).toEqual([]);
});

test('warns of a spell that is like an absent one, or like itself', () => {
  const { warnings } = readPsrd([like('Echo', 'echo'), like('Orphan', 'lost spell')]);
  expect(warnings).toEqual([
    expect.stringMatching(/^Echo: /),
    expect.stringMatching(/^Orphan: .*lost spell/),
  ]);
});

test('reports progress, and refuses too many records', () => {
  const seen: number[][] = [];
  readPsrd([witch, spark], (...step) => seen.push(step));
  expect(seen.at(-1)).toEqual([2, 2]);
  expect(resultOf(() => readPsrd(Array(MAX_RECORDS + 1).fill(spark)))).toMatchObject({
    refusal: { code: 'invalid' },
  });
});

test('no mutated record crashes the reader', () => {
  const markup = fc.tuple(
    fc.constantFrom(
      '<p>',
      '<i>',
      '<table><tr><td colspan=99999999>',
      '<ol type=I start=1e9><li>',
      '(',
      '&#',
    ),
    fc.nat(3000),
  );
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 3 }),
    markup.map(([tag, count]) => `${tag.repeat(count)}x`),
  );
  const mutated = fc
    .constantFrom<object>(witch, spark, like('Echo', 'echo'))
    .chain((record) =>
      fc
        .dictionary(fc.constantFrom(...Object.keys(record)), value, { maxKeys: 4 })
        .map((changes) => ({ ...record, ...changes })),
    );
  fc.assert(
    fc.property(fc.array(fc.oneof(mutated, value), { maxLength: 4 }), (json) => {
      isPsrd(json);
      const { creatures, spells, warnings } = readPsrd(json);
      expect(creatures.length + spells.length + warnings.length).toBeGreaterThanOrEqual(
        json.length,
      );
    }),
    { seed: 6, numRuns: 300 },
  );
});

describe('the published PSRD files', () => {
  test('give the right numbers and spells, and a warning for the rest', ({ skip }) => {
    skip(!hasPsrd, PSRD_ABSENT);
    const sources = sourceCreatures();
    const { creatures, warnings } = readPsrd(['bestiary', 'npc-codex'].flatMap(psrdFile));
    expect(creatures.map(({ name }) => name)).toEqual(sources.map(({ name }) => name));
    expect(warnings.filter((warning) => warning.includes('skipped'))).toHaveLength(14);

    const wrongNumbers = sources.filter((each, index) => !hasRightNumbers(each, creatures[index]));
    const wrongSpells = sources.filter((each, index) => !hasRightSpells(each, creatures[index]));
    expect(wrongNumbers.map(({ name }) => name)).toEqual([]);
    expect(wrongSpells.map(({ name }) => name)).toEqual([]);
  });

  test('give 99% of their attack lines and defences as they are printed', ({ skip }) => {
    skip(!hasPsrd, PSRD_ABSENT);
    const { creatures } = readPsrd(['bestiary', 'npc-codex'].flatMap(psrdFile));
    const pairs = sourceCreatures().flatMap((source, index) =>
      combatPairs(source, combatFacts(creatures[index].combat)),
    );
    const right = pairs.filter(([printed, read]) => String(printed) === String(read));
    expect(pairs.length).toBeGreaterThan(2500);
    expect(right.length / pairs.length).toBeGreaterThan(0.99);
  });

  test('give every spell its school, level, casting time, range and duration', ({ skip }) => {
    skip(!hasPsrd, PSRD_ABSENT);
    const { spells, warnings } = readPsrd(psrdFile('core-spells'));
    expect(spells).toHaveLength(623);
    expect(warnings).toEqual([]);
    expect(spells.find(({ name }) => name === 'Deep Slumber')).toMatchObject({
      level: 3,
      castingTime: '1 round',
    });
  });
});
