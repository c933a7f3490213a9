import { describe, expect, test } from 'vitest';
import { starterSpell } from '../../../../shared/games/edrilia/content/starters/spell-lookup';
import { hasCombatFeat } from '../../../../shared/games/edrilia/sheet/combat-feats';
import { holding } from '../../../support/book';
import { Arena, arena } from '../../../support/combat';
import { valuesFrom } from '../../../support/imports';

// What a stat block prints for some occasions only: bonuses on saves, senses and feats.

const SWORD = { melee: 'sword +5 (1d8)' };
const blockWith = (lines) =>
  valuesFrom(`Gloam CR 2\nNE Medium outsider\n${lines}\nOFFENSE\nMelee slam +5 (1d6)`)[0];
const rollLabels = (table) => table.question?.rolls.map(({ label }) => label).join() ?? '';

describe('a bonus on some saves', () => {
  function saveAgainst(spell, saveBonuses, caster = {}) {
    const spells = [{ ...starterSpell(spell), class: 'innate' }];
    const table = arena({ innateLevel: 9, ...caster }, { saveBonuses }, { spells });
    table.cast('Ash', spell, ['Birch']);
    return table;
  }

  test.each([
    ['Fireball', '+2 vs. spells', 2],
    ['Fireball', '+2 vs. enchantments', 0],
    ['Hold person', '+2 vs. enchantments, +4 vs. mind-affecting', 6],
    ['Fear', '+2 VS FEAR; +2 vs. poison, spells, and spell-like abilities', 4],
    // And 5 for being threatened.
    ['Charm person', '+2 against charm effects', 7],
    ['Sound burst', '+4 vs. bardic performance, language-dependent, and sonic', 4],
    ['Fireball', '+4 morale bonus vs. undead spells and spell-like abilities', 0],
    ['Fireball', '-2 vs. fire', -2],
    ['Hold person', '+4 vs. paralysis', 4],
    ['Hold person', '+2 racial bonus on saves versus enchantment spells and effects; evasion', 2],
    ['Hold person', '+1 vs.poison and +4 vs. mind affecting', 4],
    ['Hold person', '+2 vs. spells and effects with the fire descriptor', 0],
  ])('%s meets “%s” with %i', (spell, line, bonus) => {
    const table = saveAgainst(spell, line);
    while (!/save/.test(table.title)) table.answer();
    expect(table.bonuses).toEqual([bonus]);
  });

  test('a creature of fire casts no fire but its fire spells', () => {
    const efreeti = { creatureType: 'LE Large outsider (fire)' };
    expect(saveAgainst('Slow', '+4 vs. fire', efreeti).bonuses).toEqual([0]);
  });

  test('it goes by the caster’s alignment, and stacks by its type', () => {
    const spells = [{ ...starterSpell('Fireball'), class: 'innate' }];
    const saveBonuses = '+4 resistance vs. evil';
    const table = arena({ creatureType: 'CE Medium humanoid' }, { saveBonuses }, { spells });
    table.afflict('Birch', 'Cloak', { bonuses: [{ stat: 'saves', value: 1, type: 'resistance' }] });
    table.cast('Ash', 'Fireball', ['Birch']);
    expect(table.bonuses).toEqual([4]);
  });

  test.each([
    ['+2 vs. poison', undefined],
    ['+4 vs. plant-targeted effects', 'Left to you: +4 vs. plant-targeted effects'],
    ['Ref (+3 vs. fire)', 'Left to you: Ref (+3 vs. fire)'],
    ['Will (+3 vs. fear)', undefined],
  ])('the roll against a fireball says of “%s”: %s', (line, note) =>
    expect(saveAgainst('Fireball', line).asked.note).toBe(note),
  );

  test.each([
    ['Fear aura (30 ft., Will DC 15, shaken)', 'Fear aura', 4],
    ['Stench (DC 15, 10 rounds)', 'Stench', 2],
  ])('%s knows what it is', (abilities, name, bonus) => {
    const table = arena({ abilities }, { saveBonuses: '+2 vs. poison, +4 vs. fear' });
    table.use('Ash', name, ['Birch']);
    expect(table.bonuses).toEqual([bonus]);
  });

  test.each([
    [
      'Fort +3, Ref +1, Will +2; +2 vs. poison, +1 vs. fear\nDR 5/good',
      '+2 vs. poison, +1 vs. fear',
    ],
    ['Fort +3, Ref +1, Will +9 (+11 vs. charm)', 'Will (+11 vs. charm)'],
    ['Fort +3, Ref +1, Will +2; Immune fire', undefined],
    ['Fort +3, Ref +1, Will +2\n+2 vs. fear\nHero Points 1', '+2 vs. fear'],
    ['Fort +3, Will +1, Ref +2; (+2 vs. fear)', '+2 vs. fear'],
    ['Fort +3, Ref +1, Will +2; bravery +1, +2 vs. poison\nSpell Resistance 15', '+2 vs. poison'],
  ])('an import reads “%s”', (saves, line) =>
    expect(blockWith(`Init +1\nDEFENSE\nAC 12\nhp 20\n${saves}`).saveBonuses).toBe(line),
  );
});

test.each([
  ['Immunity sleep', 'Immunity sleep'],
  ['Defensive Abilities fire immunity', 'fire immunity'],
])('after the saves, “%s” is the defence “%s”', (line, defences) =>
  expect(blockWith(`AC 12\nhp 20\nFort +3, Ref +1, Will +2\n${line}`).defences).toBe(defences),
);

describe('senses', () => {
  function swingAt(condition, ash) {
    const table = arena({ ...SWORD, ...ash });
    table.afflict(condition === 'blinded' ? 'Ash' : 'Birch', condition);
    table.attack('Ash', 'Sword', 'Birch');
    table.roll(15);
    return rollLabels(table);
  }

  test.each([
    ['invisible', { statBlock: 'Init +1; Senses true seeing; Perception +4' }, false],
    ['invisible', { statBlock: 'Senses scent; Perception +4 At will: true seeing' }, true],
    ['invisible', { statBlock: 'Constant—detect magic, see invisibility 3/day—fly' }, false],
    ['invisible', { statBlock: 'Constant—detect magic 3/day—see invisibility' }, true],
    ['invisible', { defences: 'see invisibility' }, false],
    ['invisible', { defences: 'blindsight 60 ft.' }, false],
    ['invisible', { defences: 'blindsense 60 ft.' }, true],
    ['blinded', { defences: 'blindsight 60 ft.' }, false],
    ['blinded', { defences: 'true seeing' }, true],
  ])('%s, with %o, has a miss chance: %s', (condition, ash, isRolled) =>
    expect(/concealment/.test(swingAt(condition, ash))).toBe(isRolled),
  );

  test('blindsight ends at its range', () => {
    const table = arena({ ranged: 'dart +5 (1d4)', defences: 'blindsight 10 ft.' });
    table.drawMap('A...B\n.....', { A: 'Ash', B: 'Birch' });
    table.afflict('Birch', 'invisible');
    table.attack('Ash', 'Dart', 'Birch');
    table.roll(15);
    expect(rollLabels(table)).toMatch(/concealment/);
  });

  test.each([
    { abilities: 'Natural invisibility: attacking does not end it' },
    { defences: 'invisibility', statBlock: 'It remains invisible even when it attacks.' },
  ])('%o is +2 against no Dexterity, in every round', (nature) => {
    const table = arena({ ...SWORD, ...nature }, { ac: 14, flatFootedAc: 11 });
    table.attack('Ash', 'Sword', 'Birch');
    table.roll(1);
    table.next(2);
    table.attack('Ash', 'Sword', 'Birch');
    expect([table.bonuses[0], table.neededToHit]).toEqual([7, 11]);
    expect(table.chips('Ash')).toContain('Invisible');
  });

  test.each([
    ['Natural invisibility: attacking does not end it', false],
    ['Natural invisibility: attacking does not end it, nor does invisibility purge', true],
  ])('in a purge, “%s” is unseen: %s', (abilities, isUnseen) => {
    const spells = [{ ...starterSpell('Invisibility purge'), class: 'innate' }];
    const table = arena({ ...SWORD, innateLevel: 5 }, { abilities }, { spells });
    table.drawMap('AB\n..', { A: 'Ash', B: 'Birch' });
    table.cast('Ash', 'Invisibility purge', ['Birch']);
    expect(table.effects('Birch')).toHaveLength(1);
    table.attack('Ash', 'Sword', 'Birch');
    table.roll(15);
    expect(/concealment/.test(rollLabels(table))).toBe(isUnseen);
  });

  test('an invisibility that has to be switched on is named', () => {
    const table = arena(SWORD, { defences: 'natural invisibility' });
    table.attack('Ash', 'Sword', 'Birch');
    expect(table.asked.note).toBe('Left to you: Birch’s natural invisibility');
  });
});

describe('feats', () => {
  const missile = { spells: [{ ...starterSpell('Magic missile'), class: 'innate' }] };

  test.each([
    ['Spell Penetration', 11],
    ['Greater Spell Penetration, Spell Penetration', 13],
  ])('%s at caster level 9 is %i', (feats, bonus) => {
    const table = arena({ innateLevel: 9, feats }, { defences: 'SR 20' }, missile);
    table.cast('Ash', 'Magic missile', ['Birch']);
    expect(table.bonuses).toEqual([bonus]);
  });

  test('Combat Casting counts for casting defensively, and not for being entangled', () => {
    const table = arena({ innateLevel: 9, feats: 'Combat Casting' }, {}, missile);
    table.afflict('Ash', 'entangled');
    table.cast('Ash', 'Magic missile', ['Birch'], { defensive: true });
    expect(table.bonuses).toEqual([13, 9]);
  });

  test('a list of feats goes on past an abbreviation', () => {
    const feats = 'Imp. Trip, Pack Tactics, Power Attack';
    const [{ feats: read }] = valuesFrom(
      `Gloam CR 2\nAC 12\nhp 20\nBase Atk +2\nFeats ${feats}\nSkills Climb +2`,
    );
    expect(read).toBe(feats);
  });

  test.each([
    ['Imp. Trip', 'improved trip'],
    ['Die Hard', 'diehard'],
    ['point blank shot', 'Point-Blank Shot'],
  ])('“%s” is %s', (feats, feat) => {
    const table = arena({ feats });
    expect(hasCombatFeat(table.world, table.id('Ash'), feat)).toBe(true);
  });

  test('Critical Focus counts for the confirmation alone', () => {
    const table = arena({ ...SWORD, feats: 'Critical Focus' });
    table.attack('Ash', 'Sword', 'Birch');
    expect(table.bonuses).toEqual([5]);
    table.roll(20);
    expect(table.bonuses).toEqual([9]);
  });

  test('Critical Focus confirms a ray too', () => {
    const spells = [{ ...starterSpell('Acid splash'), class: 'innate' }];
    const table = arena({ touchAttack: 6, feats: 'Critical Focus' }, {}, { spells });
    table.cast('Ash', 'Acid splash', ['Birch']);
    table.roll(20);
    expect(table.bonuses).toEqual([10]);
  });

  test('Diehard fights on below 0, and pays for acting but not for waiting', () => {
    const table = arena({ ...SWORD, feats: 'Diehard' });
    table.hurt(102, 'Ash');
    table.next(2);
    expect([table.hp('Ash'), table.question]).toEqual([-2, null]);
    table.attack('Ash', 'Sword', 'Birch');
    table.roll(1);
    expect(table.hp('Ash')).toBe(-3);
    expect(table.world.health(table.id('Ash'))).toEqual({ state: 'up', label: 'Disabled' });
  });

  test.each([
    ['A.....B', 6, '1d8+1'],
    ['A......B', 5, '1d8'],
  ])('Point-Blank Shot on %s', (picture, bonus, damage) => {
    const table = arena({ ranged: 'longbow +5 (1d8)', feats: 'Point-Blank Shot' });
    table.drawMap(`${picture}\n${'.'.repeat(picture.length)}`, { A: 'Ash', B: 'Birch' });
    table.attack('Ash', 'Longbow', 'Birch');
    expect(table.bonuses).toEqual([bonus]);
    table.roll(15);
    expect(table.amounts).toEqual([damage]);
  });

  test('with no map, Point-Blank Shot is named', () => {
    const table = arena({ ranged: 'longbow +5 (1d8)', feats: 'Point-Blank Shot' });
    table.attack('Ash', 'Longbow', 'Birch');
    expect(table.bonuses).toEqual([5]);
    expect(table.asked.note).toMatch(/^Left to you: Point-Blank Shot/);
  });
});

describe('the incorporeal', () => {
  const GHOST = { defences: 'incorporeal' };

  test.each([
    [50, false],
    [51, true],
  ])('a %i on the d100 slows it: %s', (face, isSlowed) => {
    const table = holding('Slow', 9, GHOST);
    table.cast('Ash', 'Slow', ['Birch']);
    table.roll(face);
    if (isSlowed) table.roll(1);
    expect([table.question, table.effects('Birch').length]).toEqual([null, Number(isSlowed)]);
  });

  test('a spell that deals damage has no such roll', () => {
    const table = holding('Fireball', 9, GHOST);
    table.cast('Ash', 'Fireball', ['Birch']);
    expect(table.title).toBe('Reflex save against Fireball');
  });

  test('nor has one of force', () => {
    const table = holding('Resilient sphere', 9, GHOST);
    table.cast('Ash', 'Resilient sphere', ['Birch']);
    expect(table.title).toBe('Reflex save against Resilient sphere');
  });

  test('a web that finds it still cannot hold it', () => {
    const table = holding('Web', 9, GHOST);
    table.cast('Ash', 'Web', ['Birch']);
    table.roll(100);
    table.roll(1);
    expect(table.has('Birch', 'grappled')).toBe(false);
    expect(table.log).toContain('Birch is immune to being held.');
  });
});

test.each([
  ['shaken', -2],
  ['sickened', -2],
  ['energy drained', -1],
])('initiative is a check, so being %s gives %i', (condition, by) => {
  const table = new Arena('edrilia');
  table.add('Ash', { side: 'party' });
  table.afflict('Ash', condition);
  table.run({ type: 'startFight' });
  expect(table.bonuses).toEqual([by]);
});
