import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { combatFacts } from '../../../electron/cli/combat-facts';
import { type CreatureRecord, mainBlock } from '../../../shared/features/records/records';
import { MAX_RECORDS } from '../../../shared/importers/common/limits';
import { readPsrd } from '../../../shared/importers/psrd';
import { readStatBlocks } from '../../../shared/importers/statblock';
import { resultOf } from '../../../shared/kernel/refusal';
import { REFERENCE_FOLDER } from '../../support/files';
import {
  hasPsrd,
  hasRightNumbers,
  hasRightSpells,
  PSRD_ABSENT,
  sourceCreatures,
} from './psrd-reference';

const fixture = (name: string) => readFileSync(`test/fixtures/imports/${name}.txt`, 'utf8');
const caster = fixture('caster');
const page = fixture('book-page');

const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();
const wrapped = (text: string, width: number) =>
  text
    .replace(new RegExp(`(\\S.{0,${width - 1}}|\\S+)(?: +|$)`, 'gm'), '$1\n')
    .replace(/\n\n/g, '\n');

const spellsOf = ({ blocks }: CreatureRecord) =>
  blocks.map(({ spells }) =>
    spells.map(({ name, level, uses }) => `${name} ${level ?? uses ?? '-'}`),
  );
/** All but the wording, which layout and letter case may change. */
const factsIn = (text: string) =>
  readStatBlocks(text).creatures.map((creature) => ({
    ...creature,
    name: '',
    text: '',
    combat: combatFacts(creature.combat),
    blocks: creature.blocks.map((block) => ({
      ...block,
      spells: block.spells.map((spell) => ({ ...spell, name: '' })),
    })),
  }));

test('reads a caster', () => {
  const { creatures, warnings } = readStatBlocks(caster);
  expect(warnings).toEqual([]);
  expect(creatures).toMatchObject([
    {
      name: 'Maren Voss',
      cr: '6',
      size: 'medium',
      type: 'humanoid',
      classes: [{ name: 'wizard', level: 7 }],
      hp: 41,
      hitDice: '7d6+14',
      ac: 17,
      touchAc: 13,
      armor: 4,
      shield: null,
      initiative: 6,
      fort: 4,
      ref: 5,
      will: 7,
      baseAttack: 3,
      spellcraft: 14,
      text: caster.trim(),
      abilities: { str: 8, dex: 14, con: 12, int: 18, wis: 12, cha: 10 },
      blocks: [{ kind: 'prepared', className: 'wizard', casterLevel: 7, concentration: 11 }],
    },
  ]);
  expect(spellsOf(creatures[0])[0]).toEqual(
    expect.arrayContaining(['fireball 3', 'ember lattice 2', 'read magic 0']),
  );
});

describe('a page of a book', () => {
  const { creatures, warnings } = readStatBlocks(page);
  const [heron, bandit] = creatures;

  test('is cut at each title, and not at numbers in prose or tactics', () => {
    expect(creatures.map(({ name }) => name)).toEqual(['Cinder Heron', 'Reed Bandit']);
    expect(bandit.text).toMatch(/^Reed Bandit\nA wet hood/);
    expect(`${heron.text}\n${bandit.text}\n`).toBe(page);
    expect(warnings).toEqual([]);
  });

  test('gives numbers with any dash for a minus, and none for a missing score', () => {
    expect(heron).toMatchObject({
      initiative: -1,
      fort: 12,
      ref: 7,
      will: -2,
      type: 'magical beast',
    });
    expect(heron.abilities).toEqual({ str: 20, dex: 9, con: 18, wis: 17, cha: 12 });
  });

  test('gives spells without tags, counts, remarks or metamagic', () => {
    expect(spellsOf(heron)).toEqual([
      ['see invisibility -', 'fog cloud -', 'greater teleport -', 'scorching ray 3', 'summon 4'],
      ['fire bolt 6'],
      [
        'summon monster IV 4',
        'greater dispel magic 4',
        'fireball 3',
        'blindness/deafness 3',
        'mass cure light wounds 3',
        'silent image 1',
        'reed whistle 1',
        "bear's endurance 1",
        'light 0',
      ],
    ]);
    expect(heron.blocks[0].spells[3].metamagic).toBe('quickened');
    expect(spellsOf(bandit)).toEqual([['burning hands 1', 'daze 0', 'open/close 0']]);
  });

  test('ignores the base statistics in tactics', () => {
    expect(bandit).toMatchObject({
      cr: '1/2',
      initiative: 3,
      ac: 18,
      shield: 1,
      ref: 6,
      hitDice: '1d8+1d6+2',
      spellcraft: 5,
      abilities: { str: 10, dex: 16 },
      classes: [
        { name: 'rogue', level: 1 },
        { name: 'wizard', level: 1 },
      ],
    });
  });
});

const FORMS: Record<string, (text: string) => string> = {
  'upper case': (text) => text.toUpperCase(),
  'lower case': (text) => text.toLowerCase(),
  CRLF: (text) => text.replace(/\r?\n/g, '\r\n'),
  'carriage returns': (text) => text.replace(/\r?\n/g, '\r'),
  'blank lines': (text) => text.replaceAll('\n', '\n\n \n'),
  'a byte-order mark and a title': (text) => `\ufeffMonsters for Friday\n${text}`,
  'non-breaking spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'one line': oneLine,
  'a narrow column': (text) => wrapped(oneLine(text), 14),
};

test.each(Object.entries(FORMS))('%s changes no number', (_, reshape) => {
  for (const text of [caster, page, page + caster])
    expect(factsIn(reshape(text))).toEqual(factsIn(text));
});

test.each([
  'upper case',
  'CRLF',
  'carriage returns',
  'blank lines',
  'a byte-order mark and a title',
  'non-breaking spaces',
])('%s changes no name', (form) => {
  const { creatures } = readStatBlocks(FORMS[form](caster + page + caster));
  expect(creatures.map(({ name }) => name)).toEqual([
    'Maren Voss',
    'Cinder Heron',
    'Reed Bandit',
    'Maren Voss',
  ]);
});

test.each([
  ['line breaks', caster.replaceAll('\n', '')],
  ['dashes', caster.replaceAll('—', ' ')],
])('reads a block that has lost its %s', (_, text) => {
  const [[read], [clean]] = [text, caster].map((each) => readStatBlocks(each).creatures);
  expect({ ...read, text: '' }).toEqual({ ...clean, text: '' });
});

test('reads fragments, and says what they lack', () => {
  const { creatures, warnings } = readStatBlocks(
    'PIP CR —\nN Tiny animal\nInit +2\n\nDoor Guard CR 1\nAC 15\nhp 11',
  );
  expect(creatures).toMatchObject([
    { name: 'Pip', cr: null, initiative: 2, hp: null },
    { name: 'Door Guard', initiative: null, ac: 15, hp: 11 },
  ]);
  expect(warnings).toEqual([
    expect.stringMatching(/^Pip: .*AC, hit points/),
    expect.stringMatching(/^Door Guard: .*initiative/),
  ]);
});

test('reads short notes with no challenge rating', () => {
  const { creatures } = readStatBlocks(
    'Ash\nInit: +1\nAC: 12\nHP: 9\nBirch\nInit: -1\nAC: 14\nHP: 20',
  );
  expect(creatures).toMatchObject([
    { name: 'Ash', initiative: 1, ac: 12, hp: 9 },
    { name: 'Birch', initiative: -1, ac: 14, hp: 20 },
  ]);
});

test('warns when a name has to be guessed', () => {
  const { warnings } = readStatBlocks(oneLine(caster + caster));
  expect(warnings).toEqual([expect.stringMatching(/Maren Voss: its name/)]);
});

test.each([
  '',
  ' \n',
  'Buy 2 candles. Will call at 5.',
  'name,hp,ac\nOrc,6,13',
  'A CR 3 fight, for 800 XP.',
])('finds nothing in %j', (text) => {
  expect(readStatBlocks(text)).toEqual({ creatures: [], spells: [], warnings: [] });
});

test('reports progress, and refuses too many creatures', () => {
  const seen: number[][] = [];
  readStatBlocks(page, (...step) => seen.push(step));
  expect(seen.at(-1)).toEqual([2, 2]);
  const horde = 'Rat CR 1\nInit +1\n'.repeat(MAX_RECORDS + 1);
  expect(resultOf(() => readStatBlocks(horde))).toMatchObject({ refusal: { code: 'invalid' } });
});

test.each([' ', '(', 'CR 1 ', 'hp 1', '1st—a, ', 'Spells Known (CL 1st) '])(
  'gets through megabytes of %j',
  (junk) => {
    const flood = junk.repeat(2 ** 22 / junk.length);
    expect(
      readStatBlocks(flood + caster.replace('fireball', flood) + flood).creatures,
    ).toHaveLength(1);
  },
);

test('no mutated text crashes the reader', () => {
  const insert = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('(', ')', '\n', '—', 'CR 1', 'Init +1', '9999', 'İ', 'Spells Known'),
  );
  const edit = fc.record({ at: fc.nat(page.length), cut: fc.nat(80), insert, times: fc.nat(40) });
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 12 }), (edits) => {
      const text = edits.reduce(
        (sofar, { at, cut, insert, times }) =>
          sofar.slice(0, at) + insert.repeat(times) + sofar.slice(at + cut),
        page,
      );
      for (const creature of readStatBlocks(text).creatures) {
        expect(creature.name).not.toBe('');
        expect(text.includes(creature.text)).toBe(true);
        expect(Object.values(creature)).not.toContain(NaN);
      }
    }),
    { seed: 6, numRuns: 300 },
  );
});

describe('real pastes', () => {
  const folder = join(REFERENCE_FOLDER, 'data/statblocks');
  // Initiative, AC, hit points, saves, caster level, concentration, and the number of spells.
  const PASTES: [string, string, (number | null)[]][] = [
    ['aboleth', 'Aboleth', [5, 20, 84, 8, 5, 11, 16, null, 8]],
    ['adultclouddragon', 'Adult Cloud Dragon', [5, 28, 161, 14, 10, 13, 5, null, 15]],
    ['dark-naga', 'Dark Naga', [5, 22, 85, 7, 10, 9, 7, 10, 17]],
    ['dragon-wrath', 'Wrath Dragon', [6, 30, 465, 26, 19, 23, 15, null, 45]],
    ['flesh-golem', 'Flesh Golem', [-1, 20, 79, 3, 2, 3, null, null, 0]],
    ['ghoran-bard', 'Ghoran', [1, 13, 12, 3, 3, 3, 1, 4, 9]],
    ['goblin', 'Goblin', [6, 16, 6, 3, 2, -1, null, null, 0]],
    ['intellectdevourer', 'Intellect Devourer', [10, 22, 84, 7, 8, 8, 8, null, 8]],
    ['night-hag', 'Night Hag', [4, 25, 92, 14, 8, 11, 8, null, 11]],
    ['ptemenib', 'Ptemenib', [0, 16, 55, 7, 4, 10, 8, 12, 26]],
    ['unicorn', 'Unicorn', [3, 15, 34, 7, 7, 6, 9, null, 6]],
    ['zazu', 'Zazu', [3, null, null, null, null, null, null, null, 0]],
  ];
  const paste = (file: string) => readFileSync(join(folder, `${file}.txt`), 'utf8');

  test.for(PASTES)('%s reads right in every form', ([file, name, numbers], { skip }) => {
    skip(!existsSync(folder), `${folder} is absent`);
    const [read] = readStatBlocks(paste(file)).creatures;
    const { casterLevel = null, concentration = null } = mainBlock(read) ?? {};
    const { initiative, ac, hp, fort, ref, will } = read;
    expect(read.name).toBe(name);
    expect([
      initiative,
      ac,
      hp,
      fort,
      ref,
      will,
      casterLevel,
      concentration,
      spellsOf(read).flat().length,
    ]).toEqual(numbers);
    for (const reshape of Object.values(FORMS))
      expect(factsIn(reshape(paste(file)))).toEqual(factsIn(paste(file)));
  });

  test('read the same all in a row', ({ skip }) => {
    skip(!existsSync(folder), `${folder} is absent`);
    const texts = PASTES.map(([file]) => paste(file));
    const all = texts.join('\n');
    expect(readStatBlocks(all).creatures.map(({ name }) => name)).toEqual(
      PASTES.map(([, name]) => name),
    );
    for (const reshape of Object.values(FORMS))
      expect(factsIn(reshape(all))).toEqual(texts.flatMap(factsIn));
  });
});

test('PSRD stat blocks read right at any width, alone and several in a row', ({ skip }) => {
  skip(!hasPsrd, PSRD_ABSENT);
  const sources = sourceCreatures();
  const texts = readPsrd(sources).creatures.map(({ text }) => text);
  const width = fc.integer({ min: 1, max: 160 });
  const layout = fc.record({
    width: fc.option(width),
    keepsLines: fc.boolean(),
    inRow: fc.integer({ min: 1, max: 8 }),
  });
  const examples = [1, 5].map((inRow): [{ width: null; keepsLines: boolean; inRow: number }] => [
    { width: null, keepsLines: false, inRow },
  ]);

  fc.assert(
    fc.property(layout, ({ width, keepsLines, inRow }) => {
      const creatures: CreatureRecord[] = [];
      for (let first = 0; first < texts.length; first += inRow) {
        const row = texts.slice(first, first + inRow).join('\n');
        const text = keepsLines ? row : oneLine(row);
        creatures.push(...readStatBlocks(width ? wrapped(text, width) : text).creatures);
      }
      expect(creatures).toHaveLength(sources.length);
      const wrongNumbers = sources.filter(
        (each, index) => !hasRightNumbers(each, creatures[index]),
      );
      const wrongSpells = sources.filter((each, index) => !hasRightSpells(each, creatures[index]));
      expect(wrongNumbers.map(({ name }) => name)).toEqual([]);
      expect(wrongSpells.map(({ name }) => name)).toEqual([]);
    }),
    { seed: 6, numRuns: 12, examples, endOnFailure: true },
  );
});
