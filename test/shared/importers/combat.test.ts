import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { combatFacts } from '../../../electron/cli/combat-facts';
import { readReport } from '../../../electron/cli/read';
import { gameOf } from '../../../shared/app/registry';
import { combatOf } from '../../../shared/importers/improved-initiative/combat';
import { statBlockSchema } from '../../../shared/importers/improved-initiative/stat-block';
import { creatureFrom } from '../../../shared/importers/planning/entries';
import { fightInStatBlock } from '../../../shared/importers/planning/former-creatures';
import { readStatBlocks } from '../../../shared/importers/statblock';

const BLOCK = `Rime Reaver CR 9
XP 6,400
CE Large outsider (cold, evil)
Init +5; Senses darkvision 60 ft.; Perception +14
DEFENSE
AC 23, touch 10, flat-footed 22 (+1 Dex, +13 natural, –1 size)
hp 115 (11d10+55); regeneration 5 (fire or good)
Fort +12, Ref +8, Will +6; +2 vs. spells and spell-like abilities
DR 10/cold iron and good, 5/—; Immune cold, poison; Resist acid 10, electricity 10; SR 20
Weaknesses vulnerable to fire
OFFENSE
Spd 40 ft.
Melee +1 war pick* +18/+13/+8 (1d8+10/19–20/x4 plus 1d6 cold), bite +12 (1d8+3 plus disease, paralysis) or 2 claws +17 (1d6+7 plus grab), tongue +12 touch (attach)
Ranged mwk net +12/+7 or 3 icicles +11 (1d6+7/×3 plus 2d6 cold)
Space 10 ft.; Reach 10 ft.
Special Attacks breath weapon (30-ft. cone, 8d6 cold damage, Reflex DC 20 for half, usable every 1d4 rounds), rend (2 claws, 1d6+10)
TACTICS
Base Statistics Thawed, it has CMB +15; CMD 26.
STATISTICS
Str 24, Dex 12, Con 20, Int 9, Wis 12, Cha 13
Base Atk +11; CMB +19 (+23 grapple); CMD 30 (34 vs. trip)`;

const attack = (name, kind, option, count, bonuses, damage, more = {}) => ({
  name,
  kind,
  option,
  count,
  bonuses,
  damage,
  threat: 20,
  multiplier: 2,
  extras: [],
  ...more,
});
const FACTS = {
  cmb: 19,
  cmd: 30,
  spellResistance: 20,
  fastHealing: null,
  regeneration: 5,
  damageReduction: [
    { amount: 10, bypass: 'cold iron and good' },
    { amount: 5, bypass: '-' },
  ],
  resistances: { acid: 10, electricity: 10 },
  immunities: ['cold', 'poison'],
  vulnerabilities: ['fire'],
  attacks: [
    attack('+1 war pick', 'melee', 0, 1, [18, 13, 8], '1d8+10', {
      threat: 19,
      multiplier: 4,
      extras: ['1d6 cold'],
    }),
    attack('bite', 'melee', 0, 1, [12], '1d8+3', { extras: ['disease', 'paralysis'] }),
    attack('claws', 'melee', 1, 2, [17], '1d6+7', { extras: ['grab'] }),
    attack('tongue', 'melee', 1, 1, [12], null, { touch: true, extras: ['attach'] }),
    attack('mwk net', 'ranged', 0, 1, [12, 7], null),
    attack('icicles', 'ranged', 1, 3, [11], '1d6+7', { multiplier: 3, extras: ['2d6 cold'] }),
  ],
  abilities: ['Breath weapon', 'Rend'],
};
const factsIn = (text) => combatFacts(readStatBlocks(text).creatures[0].combat);

test.each([
  ['as it is', (text) => text],
  ['in upper case', (text) => text.toUpperCase()],
  ['in lower case', (text) => text.toLowerCase()],
  ['on one line', (text) => text.replaceAll('\n', ' ')],
  ['with its line breaks lost', (text) => text.replaceAll('\n', '')],
  ['in a narrow column', (text) => text.replace(/(.{20,}?) /g, '$1\n')],
])('a hard stat block is read %s', (_, reshape) => {
  expect(factsIn(reshape(BLOCK))).toMatchObject(FACTS);
});

test('what is not understood is kept as text, and named', () => {
  const { ruleset } = gameOf('edrilia');
  const [record] = readStatBlocks(
    BLOCK.replace('tongue +12 touch (attach)', 'a nasty look'),
  ).creatures;
  const warnings = [];
  const { values } = creatureFrom(
    ruleset,
    record,
    () => undefined,
    (warning) => warnings.push(warning),
  );
  expect(values.melee).toContain('a nasty look');
  expect(warnings).toEqual(['in Melee, “a nasty look” is not understood, and is kept as text.']);
});

test('a stat block with no attacks still imports', () => {
  expect(factsIn(BLOCK.replace(/^(Melee|Ranged).*\n/gm, ''))).toMatchObject({
    attacks: [],
    cmd: 30,
  });
});

test('a table gives them from its columns', async () => {
  const path = join(mkdtempSync(join(tmpdir(), 'spellclock-')), 'foes.csv');
  writeFileSync(
    path,
    'Name,HP,AC,Type,Melee,DR,SR,Immune,Resist,CMD\nWisp,9,14,undead,touch +4 (1d6 cold),5/magic,12,fire,"acid 5, cold 10",11\n',
  );
  const [wisp] = JSON.parse((await readReport(path, { json: true })).value).creatures;
  rmSync(dirname(path), { recursive: true });
  expect(wisp).toMatchObject({
    cmd: 11,
    spellResistance: 12,
    damageReduction: [{ amount: 5, bypass: 'magic' }],
    resistances: { acid: 5, cold: 10 },
    attacks: [{ name: 'touch', bonuses: [4], touch: true }],
  });
  expect(wisp.immunities).toEqual(expect.arrayContaining(['fire', 'poison']));
});

test('an Improved Initiative action is read as a line or as a sentence', () => {
  const Actions = [
    { Name: 'Melee', Content: 'bite +8 (1d8+5)' },
    {
      Name: 'Sling',
      Content:
        'Ranged Weapon Attack: +4 to hit, range 30 ft. Hit: 4 (1d4 + 2) bludgeoning damage plus 3 (1d6) fire damage.',
    },
  ];
  expect(combatOf(statBlockSchema.parse({ Name: 'Toad', Actions }))).toMatchObject({
    melee: 'bite +8 (1d8+5)',
    ranged: 'sling +4 (1d4+2 bludgeoning plus 1d6 fire)',
  });
});

describe('a creature that was stored without attacks', () => {
  const gained = (name, statBlock) =>
    fightInStatBlock(gameOf('edrilia').ruleset, { name, statBlock });
  const OLD_TROLL =
    'Melee bite +8 (1d8+5), 2 claws +8 (1d6+5)\nSpecial rend (1d6+7)\nDefence regeneration 5 (acid or fire)';

  test('gains those of its stat block', () => {
    expect(gained('Reaver', BLOCK)).toMatchObject({
      cmd: '30 (34 vs. trip)',
      flatFootedAc: 22,
      ranged: expect.stringContaining('3 icicles'),
    });
  });

  test('gains today’s starter’s, if it was one', () => {
    expect(gained('Troll 2', OLD_TROLL)).toMatchObject({
      abilities: 'Rend (2 claws, 1d6+7)',
      strength: 21,
    });
  });

  test('keeps a line that the GM had changed', () => {
    expect(gained('Troll', OLD_TROLL.replace('bite +8', 'bite +11'))).toMatchObject({
      melee: 'bite +11 (1d8+5), 2 claws +8 (1d6+5)',
      defences: 'regeneration 5 (acid or fire)',
    });
  });
});
