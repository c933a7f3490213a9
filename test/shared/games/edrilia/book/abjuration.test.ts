import { expect, test } from 'vitest';
import { starterSpell } from '../../../../../shared/games/edrilia/content/starters/spell-lookup';
import { armorClassOf } from '../../../../../shared/games/edrilia/sheet/stance';
import { EDRILIA, reportOn } from '../../../../support/book';
import { bonusLines, casting } from '../../../../support/book-casting';
import { arena } from '../../../../support/combat';

const atWill = (...names) => names.map((name) => ({ ...starterSpell(name), class: 'innate' }));

function acAgainst(table, name, attacker) {
  return armorClassOf(table.world, table.id(name), {
    attackerId: table.id(attacker),
    kind: 'melee',
  }).total;
}

function suffer(table, amount) {
  const before = table.hp('Ash');
  table.harm('damage', amount, 'Ash');
  return before - table.hp('Ash');
}

test('protection from evil counts only against the evil', () => {
  const table = casting(
    'Protection from evil',
    1,
    ['Ash'],
    { creatureType: 'CE Medium humanoid' },
    { Cedar: { creatureType: 'N Medium humanoid' } },
  );
  expect(acAgainst(table, 'Ash', 'Birch') - acAgainst(table, 'Ash', 'Cedar')).toBe(2);
});

test.each([
  ['Protection from evil', 'CE', 2],
  ['Protection from evil', 'CG', 0],
  ['Mind blank', 'N', 8],
  ['Protection from spells', 'N', 8],
  ['Remove fear', 'N', 4],
])('%s, against the bane of a %s caster, adds %i', (name, alignment, added) => {
  const birch = { innateLevel: 1, creatureType: `${alignment} Medium humanoid` };
  const table = arena({ innateLevel: 15 }, birch, {
    spells: atWill(name),
    birchSpells: atWill('Bane'),
  });
  table.cast('Ash', name, ['Ash']);
  table.next();
  table.cast('Birch', 'Bane', ['Ash']);
  expect(table.bonuses).toEqual([added]);
});

test('a magic circle wards only those inside', () => {
  const table = casting('Magic circle against evil', 5, ['Ash'], {
    creatureType: 'CE Medium humanoid',
  });
  const inside = acAgainst(table, 'Ash', 'Birch');
  table.act('Ash', 'Who is in Magic circle against evil', { targets: [] });
  expect(inside - acAgainst(table, 'Ash', 'Birch')).toBe(2);
});

test.each([
  [6, 10],
  [7, 20],
  [10, 20],
  [11, 30],
  [20, 30],
])('resist energy at level %i stops %i of each hit', (level, stopped) => {
  const table = casting('Resist energy', level, ['Ash']);
  table.choose('Fire');
  expect(['35 fire', '35 fire', '5 cold'].map((hit) => suffer(table, hit))).toEqual([
    35 - stopped,
    35 - stopped,
    5,
  ]);
});

test('protection from energy soaks up 12 a level, and is gone', () => {
  const table = casting('Protection from energy', 5, ['Ash']);
  table.choose('Cold');
  expect(['50 cold', '5 fire', '15 cold'].map((hit) => suffer(table, hit))).toEqual([0, 5, 5]);
  expect(table.effects('Ash')).toEqual([]);
});

test('stoneskin stops 10 of each blow, until it has stopped 10 a level', () => {
  const table = casting('Stoneskin', 7, ['Ash']);
  expect([suffer(table, '12 slashing adamantine'), suffer(table, '12 fire')]).toEqual([12, 12]);
  expect(Array.from({ length: 8 }, () => suffer(table, '12 slashing'))).toEqual([
    2, 2, 2, 2, 2, 2, 2, 12,
  ]);
});

function throughArrowWard(weapon) {
  const birch = { melee: 'club +5 (1d6)', ranged: 'longbow +5 (1d8)' };
  const table = casting('Protection from arrows', 3, ['Ash'], birch);
  table.next();
  table.attack('Birch', weapon, 'Ash');
  table.roll(15);
  table.roll(6);
  return table.lost('Ash');
}

test('protection from arrows does nothing against a club', () => {
  expect(throughArrowWard('Club')).toBe(6);
});

test('protection from arrows stops an arrow', () => {
  expect(throughArrowWard('Longbow')).toBe(0);
});

test('freedom of movement is proof against paralysis', () => {
  const table = casting('Freedom of movement', 7, ['Ash']);
  expect(EDRILIA.combat.immunityTo(table.world, table.id('Ash'), ['paralyzed'])).toBe('paralysis');
});

test('explosive runes wait, go off once, and are gone', () => {
  const table = casting('Explosive runes', 5, []);
  table.act('Ash', 'Set off Explosive runes', { targets: table.ids('Birch') });
  table.choose('Yes');
  expect(table.amounts).toEqual(['6d6']);
  table.total(21);
  expect([table.lost('Birch'), table.effects('Ash')]).toEqual([21, []]);
});

test('a prismatic wall burns one who passes every save for half of 140', () => {
  const table = casting('Prismatic wall', 15, []);
  table.act('Ash', 'Who is in Prismatic wall', { targets: table.ids('Birch') });
  for (let colour = 0; colour < 7; colour += 1) table.roll(20);
  expect([table.question, table.lost('Birch')]).toEqual([null, 70]);
});

test.each([
  ['Shield of faith', 5, 50, ['defense deflection 2']],
  ['Shield of faith', 6, 60, ['defense deflection 3']],
  ['Shield of faith', 20, 200, ['defense deflection 5']],
  ['Shield', 1, 10, ['defense shield 4']],
  ['Resistance', 9, 10, ['saves resistance 1']],
  ['Holy aura', 15, 15, ['defense deflection 4', 'saves resistance 4']],
])('%s at level %i', (name, level, rounds, bonuses) => {
  const report = reportOn(name, level);
  expect([report.rounds, bonusLines(report)]).toEqual([rounds, bonuses]);
});
