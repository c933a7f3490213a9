import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { strToU8, Zip, ZipDeflate, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { blankCreature } from '../../../shared/features/records/records';
import {
  MAX_NESTING,
  MAX_RECORDS,
  MAX_UNPACKED_BYTES,
} from '../../../shared/importers/common/limits';
import { readHeroLab } from '../../../shared/importers/hero-lab';
import { readContents } from '../../../shared/importers/planning/formats';
import { resultOf } from '../../../shared/kernel/refusal';
import { REFERENCE_FOLDER } from '../../support/files';
import { Table } from '../../support/table';

const statBlock = (format, filename) =>
  `<statblock format="${format}" folder="${format}" filename="${filename}"/>`;
const index = (characters) =>
  `<document signature="Portfolio Index"><characters>${characters}</characters></document>`;
const sheet = (character) => `<document><public>${character}</public></document>`;
const spell = (name, level, className, school) =>
  `<spell name="${name}" level="${level}" class="${className}" schooltext="${school}" casttime="1 round" casterlevel="2"/>`;

const ENTRY = `<character name="Ysé O&#39;Dun">
  <statblocks>${statBlock('xml', '1.xml')}${statBlock('text', '1.txt')}</statblocks>
  <minions><character name="Soot"><statblocks>${statBlock('text', '2.txt')}</statblocks></character></minions>
</character>`;

const CHARACTER = `<character name="Ysé O&apos;Dun" role="pc">
  <size name="Small"/><challengerating text="CR 7"/>
  <types><type name="Humanoid"/><type name="Undead" active="yes"/></types>
  <classes>
    <class name="Cleric (Pilgrim)" level="3" casterlevel="3" concentrationcheck="+5"/>
    <class name="Sorcerer" level="4" casterlevel="4" concentrationcheck="+8"/>
    <class name="Rogue" level="1" casterlevel="0"/>
  </classes>
  <health hitdice="8 HD; 4d8+4d6+8" hitpoints="44" currenthp="3"/>
  <attributes>
    <attribute name="Dexterity"><attrvalue text="6/8" base="6" modified="8"/></attribute>
    <attribute name="Constitution"><attrvalue text="-" base="0" modified="0"/></attribute>
  </attributes>
  <saves><save name="Fortitude Save" save="+4"/><save name="Reflex Save" save="-1"/><save name="Will Save" save="+9"/></saves>
  <armorclass ac="16" touch="10" fromarmor="+4" fromshield="+2"/><initiative total="-1"/>
  <skills><skill name="Spellcraft" value="7"/></skills><attack baseattack="+4"/>
  <spelllike><special name="Blur (2/day)"/><special name="Light (self only, At will)"/></spelllike>
  <spellsknown>${spell('Sleep', 1, 'Sorcerer', 'Enchantment')}</spellsknown>
  <spellsmemorized>
    ${spell('Fog Cloud', 2, '', 'Conjuration, Water Elemental')}
    ${spell('Bless', 1, 'Cleric', 'Enchantment').repeat(2)}
  </spellsmemorized>
  <minions><character name="Soot" role="pc"><health hitpoints="22"/><challengerating text="CR 1/4"/></character></minions>
</character>`;

const FILES = {
  'index.xml': index(ENTRY),
  'xml/1.xml': sheet(CHARACTER),
  'text/1.txt': 'Ysé\r\nSpell-Like Abilities (CL 8th; concentration +12)\r\n',
  'text/2.txt': 'Soot, a cat',
};

function portfolio(changes = {}) {
  const files = Object.entries({ ...FILES, ...changes }).filter(([, body]) => body !== null);
  const bytes = (body) => (typeof body === 'string' ? strToU8(body) : body);
  return zipSync(Object.fromEntries(files.map(([path, body]) => [path, bytes(body)])), {
    level: 1,
  });
}

const refusalOf = (bytes) => resultOf(() => readHeroLab(bytes)).refusal?.message;

describe('a portfolio', () => {
  test('gives a character’s statistics and plain text', () => {
    const { creatures, warnings } = readHeroLab(portfolio());
    expect(warnings).toEqual([]);
    expect(creatures[0]).toEqual({
      ...blankCreature("Ysé O'Dun"),
      isPlayer: true,
      cr: '7',
      size: 'small',
      type: 'undead',
      hp: 44,
      hitDice: '4d8+4d6+8',
      ac: 16,
      touchAc: 10,
      armor: 4,
      shield: 2,
      initiative: -1,
      fort: 4,
      ref: -1,
      will: 9,
      baseAttack: 4,
      spellcraft: 7,
      abilities: { dex: 8 },
      classes: [
        { name: 'cleric', level: 3 },
        { name: 'sorcerer', level: 4 },
        { name: 'rogue', level: 1 },
      ],
      blocks: expect.any(Array),
      text: 'Ysé\nSpell-Like Abilities (CL 8th; concentration +12)',
    });
  });

  test('gives a block for each class, with domain spells, and one of spell-like abilities', () => {
    expect(readHeroLab(portfolio()).creatures[0].blocks).toMatchObject([
      {
        kind: 'known',
        className: 'sorcerer',
        casterLevel: 4,
        concentration: 8,
        spells: [{ name: 'Sleep', level: 1, school: 'enchantment', castingTime: '1 round' }],
      },
      {
        kind: 'prepared',
        className: 'cleric',
        casterLevel: 3,
        concentration: 5,
        spells: [{ name: 'Fog Cloud', level: 2, school: 'conjuration' }, { name: 'Bless' }],
      },
      {
        kind: 'spell-like',
        className: null,
        casterLevel: 8,
        concentration: 12,
        spells: [
          { name: 'Blur', level: null, uses: 2 },
          { name: 'Light', uses: null },
        ],
      },
    ]);
  });

  test('gives minions after their master', () => {
    expect(readHeroLab(portfolio()).creatures.slice(1)).toMatchObject([
      { name: 'Soot', isPlayer: false, hp: 22, cr: '1/4', ac: null, text: 'Soot, a cat' },
    ]);
  });

  test('needs no plain text', () => {
    const { creatures } = readHeroLab(portfolio({ 'text/1.txt': null }));
    expect(creatures[0]).toMatchObject({ hp: 44, text: '' });
  });

  test('warns of a character whose statistics are missing, and reads no file twice', () => {
    const again = `<character name="Lost"><statblocks>${statBlock('xml', '1.xml')}</statblocks></character>`;
    const { creatures, warnings } = readHeroLab(portfolio({ 'index.xml': index(ENTRY + again) }));
    expect(creatures).toHaveLength(2);
    expect(warnings).toEqual([expect.stringMatching(/^Lost: skipped/)]);
  });

  test('reads the same when its sizes come after its files', () => {
    const chunks = [];
    const zip = new Zip((_error, chunk) => chunks.push(chunk));
    for (const [path, text] of Object.entries(FILES)) {
      const file = new ZipDeflate(path);
      zip.add(file);
      file.push(strToU8(text), true);
    }
    zip.end();
    expect(readHeroLab(Buffer.concat(chunks))).toEqual(readHeroLab(portfolio()));
  });
});

describe('what is refused', () => {
  test('a ZIP that is no portfolio', () => {
    for (const other of [null, '<catalogue/>']) {
      expect(refusalOf(portfolio({ 'index.xml': other }))).toMatch(/not a Hero Lab portfolio/);
    }
  });

  test('a damaged one', () => {
    const whole = portfolio();
    for (const bytes of [
      new Uint8Array(),
      whole.slice(0, -30),
      whole.slice().fill(255, 60, 90),
      portfolio({ 'xml/1.xml': sheet(CHARACTER).slice(0, -20) }),
    ]) {
      expect(refusalOf(bytes)).toMatch(/damaged/);
    }
  });

  test('too much to unpack, whatever the headers say, but only if it is needed', () => {
    const huge = new Uint8Array(MAX_UNPACKED_BYTES + 1);
    const honest = Buffer.from(portfolio({ 'text/2.txt': huge }));
    expect(refusalOf(honest)).toMatch(/unpacks to more than/);

    const lying = Buffer.from(honest);
    const LOCAL_SIZE_BEFORE_NAME = 8;
    const CENTRAL_SIZE_BEFORE_NAME = 22;
    lying.writeUInt32LE(9, lying.indexOf('text/2.txt') - LOCAL_SIZE_BEFORE_NAME);
    lying.writeUInt32LE(9, lying.lastIndexOf('text/2.txt') - CENTRAL_SIZE_BEFORE_NAME);
    expect(refusalOf(lying)).toMatch(/unpacks to more than/);

    const unneeded = Buffer.from(
      honest.toString('latin1').replaceAll('text/2.txt', 'pics/2.jpg'),
      'latin1',
    );
    expect(readHeroLab(unneeded).creatures).toHaveLength(2);
  });

  test('nesting past the limit', () => {
    const nested = (depth) =>
      portfolio({ 'xml/1.xml': '<a>'.repeat(depth) + '</a>'.repeat(depth) });
    expect(refusalOf(nested(MAX_NESTING))).toBeUndefined();
    expect(refusalOf(nested(MAX_NESTING + 1))).toMatch(/nested more than/);
    expect(refusalOf(nested(500_000))).toMatch(/nested more than/);
  });

  test('too many characters, or minions', () => {
    const crowd = '<character name="Rat"/>'.repeat(MAX_RECORDS + 1);
    for (const change of [
      { 'index.xml': index(crowd) },
      { 'xml/1.xml': sheet(`<character><minions>${crowd}</minions></character>`) },
    ]) {
      expect(refusalOf(portfolio(change))).toMatch(/more than 50,000 characters/);
    }
  });

  test('entities', () => {
    const doctype = '<!DOCTYPE d [<!ENTITY a "ha"><!ENTITY b "&a;&a;&a;">]>';
    const xml = doctype + sheet('<character name="&b;"/>');
    expect(refusalOf(portfolio({ 'xml/1.xml': xml }))).toMatch(/entities/);
  });
});

describe('a mutated portfolio gives records or a refusal', () => {
  const settings = { seed: 6, numRuns: 400 };

  test('in its bytes', () => {
    const whole = portfolio();
    const changes = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { maxLength: 4 });
    fc.assert(
      fc.property(changes, (pairs) => {
        const bytes = whole.slice();
        for (const [at, value] of pairs) bytes[at] = value;
        resultOf(() => readHeroLab(bytes));
      }),
      settings,
    );
  });

  test('in its XML', () => {
    const pieces = fc.constantFrom('', '<minions/>', '<__proto__/>', '<?x?>', '&#0;', '<![CDATA[');
    const paths = fc.constantFrom('index.xml', 'xml/1.xml');
    fc.assert(
      fc.property(
        paths,
        fc.nat(),
        fc.nat(30),
        fc.oneof(pieces, fc.string()),
        (path, place, cut, inserted) => {
          const text = FILES[path];
          const at = place % text.length;
          const bytes = portfolio({ [path]: text.slice(0, at) + inserted + text.slice(at + cut) });
          resultOf(() => readHeroLab(bytes));
        },
      ),
      settings,
    );
  });
});

test('a real portfolio', ({ skip }) => {
  const path = join(REFERENCE_FOLDER, 'data/hero-lab/druid-7.por');
  skip(!existsSync(path), `${path} is absent`);
  const { creatures, warnings } = readHeroLab(readFileSync(path));
  expect(warnings).toEqual([]);
  expect(creatures).toMatchObject([
    {
      name: 'Zanoki',
      isPlayer: true,
      cr: '6',
      size: 'medium',
      type: 'humanoid',
      hp: 53,
      hitDice: '7d8+7',
      ac: 15,
      touchAc: 12,
      armor: 3,
      shield: null,
      initiative: 5,
      fort: 6,
      ref: 4,
      will: 9,
      baseAttack: 5,
      spellcraft: 6,
      classes: [{ name: 'druid', level: 7 }],
      abilities: { str: 11, dex: 14, con: 12, int: 14, wis: 18, cha: 10 },
      blocks: [
        { kind: 'prepared', className: 'druid', casterLevel: 7, concentration: 11 },
        { kind: 'spell-like', casterLevel: 7, spells: [{ name: 'Storm Burst', uses: 7 }] },
      ],
      text: expect.stringMatching(/^Zanoki\n/),
    },
  ]);
  const [{ spells }] = creatures[0].blocks;
  expect(spells).toHaveLength(25);
  expect(spells).toContainEqual({
    name: 'Call Lightning',
    level: 3,
    uses: null,
    school: 'evocation',
    castingTime: '1 round',
  });
});

test('an ability’s text stops before a line that has no (Ex), (Su) or (Sp)', () => {
  const text = [
    'Ysé CR 7\nInit -1\nAC 16\nhp 44\nFort +4, Ref -1, Will +9\nSpecial Abilities',
    'Hail Dart 1d6+2 cold (5/day) (Sp) Throws a hailstone. It melts.',
    'Sure Feet Keeps her balance with a DC 12 Reflex save.',
  ].join('\n');
  const [{ combat }] = readHeroLab(portfolio({ 'text/1.txt': text })).creatures;
  expect(combat.abilities).toBe('Hail Dart 1d6+2 cold (5/day): Throws a hailstone. It melts.');
});

describe('outside a portfolio', () => {
  const read = (text) =>
    readContents(
      { name: 'Pasted text', bytes: strToU8(text), sheets: null },
      { ruleset: new Table('edrilia').ruleset, mapping: {}, progress: () => {} },
    );
  const special = (name, description, shortName = name) =>
    `<special name="${name}" shortname="${shortName}"><description>${description}</description></special>`;

  test('the plain-text export parts its abilities the same way', () => {
    const text = [
      'Ysé CR 7\nInit -1\nAC 16\nhp 44\nFort +4, Ref -1, Will +9',
      '--------\nSpecial Abilities\n--------',
      'Hail Dart 1d6+2 cold (5/day) (Sp) Throws a hailstone. It melts.',
      'Sure Feet Keeps her balance with a DC 12 Reflex save.',
    ].join('\r\n');
    expect(read(text).creatures[0].combat.abilities).toBe(
      'Hail Dart 1d6+2 cold (5/day): Throws a hailstone. It melts.',
    );
  });

  test('the XML export gives the characters of the portfolio', () => {
    const { format, creatures } = read(`<?xml version="1.0"?>\n${sheet(CHARACTER)}`);
    const withoutText = portfolio({ 'text/1.txt': null, 'text/2.txt': null });
    expect([format, creatures]).toEqual(['Hero Lab XML', readHeroLab(withoutText).creatures]);
    expect(creatures.map(({ isPlayer }) => isPlayer)).toEqual([true, false]);
  });

  test('the XML export gives each ability its own passage, and the gear', () => {
    const character = `<character name="Ysé">
      <attack>${special('Hail Dart (5/day) (Su)', 'Throws a\nhailstone.', 'Hail Dart (5/day)')}</attack>
      <otherspecials>${special('Sure Feet', 'Keeps her balance with a DC 12 Reflex save.')}</otherspecials>
      <magicitems><item name="Potion of blur" quantity="2"/></magicitems><gear><item name="Rope"/></gear>
    </character>`;
    expect(read(sheet(character)).creatures[0].combat).toMatchObject({
      abilities: 'Hail Dart (5/day): Throws a hailstone.',
      gear: 'potion of blur (2), rope',
    });
  });

  test('an XML export that is cut short is refused', () => {
    expect(resultOf(() => read(sheet(CHARACTER).slice(0, 300))).refusal.message).toMatch(
      /^This XML is damaged/,
    );
  });
});
