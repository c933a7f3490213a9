import { describe, expect, test } from 'vitest';
import { capitalised } from '../../../../shared/kernel/text';
import { starters } from '../../../../shared/games/edrilia/content/starters';
import { starterSpell } from '../../../../shared/games/edrilia/content/starters/spell-lookup';
import { arena } from '../../../support/combat';
import { needed } from '../../../support/table';

describe('a hit that allows a save for half', () => {
  const haunting = (melee = 'corrupting touch +6 (7d6, Fort. DC 18 half)', birch = {}) =>
    arena({ melee, abilities: 'Corrupting touch: A DC 18 Fortitude save halves it.' }, birch);

  test.each([
    ['corrupting touch +6 (7d6, Fort. DC 18 half)', 18, 12],
    ['corrupting touch +6 (7d6, Fort. DC 18 half)', 17, 25],
    ['corrupting touch +6 (7d6; DC 18 Fortitude half)', 18, 12],
    ['corrupting touch +6 (7d6, Fort half)', 18, 12],
  ])('written “%s”, after a save of %i, deals %i of 25', (melee, face, lost) => {
    const table = haunting(melee);
    table.attack('Ash', 'Corrupting touch', 'Birch');
    table.roll(15);
    expect(needed(table.asked)).toBe(18);
    table.roll(face);
    table.total(25);
    expect([table.lost('Birch'), table.question]).toEqual([lost, null]);
    expect(table.log.join()).not.toContain('Left to you');
  });

  test('asks for no save after a miss', () => {
    const table = haunting();
    table.attack('Ash', 'Corrupting touch', 'Birch');
    table.roll(1);
    expect(table.question).toBeNull();
  });

  test('counts the save in the chance to drop', () => {
    const table = haunting('touch +30 (10, Fort DC 11 half)', {
      maxHp: 8,
      defences: 'immune critical hits',
    });
    const [{ odds }] = table.preview('Ash', 'Touch', { target: table.id('Birch') }).forecasts;
    expect(odds.find(({ id }) => id === 'dropped').chance).toBeCloseTo(0.95 * 0.5);
  });
});

test('a wounding swarm leaves a bleed of 1, which does not add up', () => {
  const abilities = 'Wounding: Its victims go on to bleed, losing 1 hit point a round.';
  const table = arena({ melee: 'swarm (1d6)', abilities });
  for (const face of [2, 3]) {
    table.attack('Ash', 'Swarm', 'Birch');
    table.roll(face);
  }
  table.next();
  expect(table.lost('Birch')).toBe(2 + 3 + 1);
});

test('what comes of both claws hitting is said once', () => {
  const abilities = 'Beard: When it hits one foe with both claw attacks, its beard lashes out.';
  const table = arena({ melee: '2 claws +9 (1d6)', abilities });
  table.attack('Ash', 'Full attack: 2 claws', 'Birch');
  table.roll(15, 15);
  table.roll(1, 1);
  expect(table.log.filter((line) => line.startsWith('Left to you'))).toEqual([
    'Left to you: Beard, if both claws have hit.',
  ]);
});

describe('a body that hurts whoever strikes it', () => {
  const QUILLS =
    'Quills: A creature that strikes the beast with a melee weapon or a natural weapon takes 1d8+6 points of piercing damage. Weapons with reach are safe.';
  const SLIME =
    'Slime: Anyone striking the beast with a natural attack takes 1d8 points of acid damage unless it makes a DC 18 Reflex save.';

  function struck(weapon, abilities, birch = {}) {
    const table = arena({ melee: `${weapon} +9 (1d6)` }, { abilities, ...birch });
    table.attack('Ash', capitalised(weapon), 'Birch');
    table.roll(15);
    table.roll(6);
    return table;
  }

  test.each([QUILLS, 'Barbs (1d8+6 piercing): on whoever strikes it in melee'])(
    'deals its dice, even as it dies: %s',
    (abilities) => {
      const table = struck('club', abilities, { maxHp: 1, constitution: 2 });
      table.roll(3);
      expect(table.lost('Ash')).toBe(9);
    },
  );

  test.each([
    ['longspear', QUILLS],
    ['club', SLIME],
  ])('spares the wielder of a %s', (weapon, abilities) => {
    const table = struck(weapon, abilities);
    expect([table.question, table.lost('Ash')]).toEqual([null, 0]);
  });

  test('allows the save that it prints', () => {
    const table = struck('claw', SLIME);
    table.roll(17);
    table.roll(5);
    expect(table.lost('Ash')).toBe(5);
  });

  test('is left to the GM if it comes and goes', () => {
    const table = struck('claw', SLIME.replace('Anyone', 'While it burns, anyone'));
    expect(table.log.at(-1)).toBe('Left to you: Birch’s Slime, which can answer this blow.');
  });
});

test('a rend is named as part of the attacks, after the defences', () => {
  const table = arena({ defences: 'DR 5/magic', abilities: 'Rend (2 claws, 1d6+7)' });
  expect(table.details('Ash').defences).toEqual([
    'DR 5/magic',
    'With its attacks: rend (2 claws, 1d6+7)',
  ]);
});

describe('a starter’s charge', () => {
  const charging = (name, label) => {
    const { values } = starters().find((entry) => entry.values.name === name);
    const table = arena({ ...values, name: 'Ash' });
    table.attack('Ash', label, 'Birch', { charge: true });
    return table;
  };

  test('brings in a leopard’s two rakes', () => {
    expect(charging('Leopard', 'Full attack: bite and 2 claws').bonuses).toEqual([8, 8, 8, 8, 8]);
  });

  test.each([
    ['Minotaur', 11, '2d6+6'],
    ['Rhinoceros', 10, '4d6+12'],
  ])('is powerful for a %s, at +%i for %s', (name, bonus, dice) => {
    const table = charging(name, 'Gore');
    expect(table.bonuses).toEqual([bonus]);
    table.roll(15);
    expect(table.amounts).toEqual([dice]);
  });
});

test('a readied counterspeller is told why a spell-like ability passes', () => {
  const missile = starterSpell('Magic missile', 'sorcerer');
  const table = arena(
    { classes: [{ class: 'sorcerer', level: 3, ability: 16 }] },
    { innateLevel: 1 },
    { spells: [missile], birchSpells: [{ ...missile, uses: 1 }] },
  );
  table.act('Ash', 'Ready a counterspell', { opponent: table.id('Birch') });
  table.next();
  table.use('Birch', 'Magic missile', ['Ash']);
  expect(table.log).toContain('Magic missile is a spell-like ability, which cannot be countered.');
});

test.each([
  ['Breath weapon', 'Sleep breath'],
  ['Sleep breath', 'Breath weapon'],
])('a dragon’s %s leaves its %s recharging', (used, other) => {
  const abilities = 'breath weapon (60-ft. line, DC 17, 6d4 fire), sleep breath';
  const table = arena({ creatureType: 'dragon', abilities });
  table.use('Ash', used, used === 'Sleep breath' ? [] : ['Birch'], { recharge: 2 });
  while (table.question) table.answer();
  expect(table.offer('Ash', other).blocked).toBe('Recharging: 2 rounds');
  table.next(4);
  expect(table.offer('Ash', other).blocked).toBeNull();
});

describe('a spell on the sheet', () => {
  const druid = (name) =>
    arena(
      { classes: [{ class: 'druid', level: 7, ability: 18, spontaneous: true }] },
      {},
      { spells: [starterSpell(name, 'druid')] },
    );

  test.each([
    ['Call lightning', '3d6 electricity damage (calm or indoors)'],
    ['Mending', 'takes 10 minutes'],
    ['Longstrider', 'Land speed +10 ft'],
    ['Obscuring mist', 'ends sight at 5 ft'],
  ])('such as %s says “%s”', (name, words) => {
    expect(druid(name).offer('Ash', name).detail).toContain(words);
  });

  test('that its caster can use again is not shown as a harm', () => {
    const table = druid('Produce flame');
    table.act('Ash', 'Produce flame', {}, true);
    expect(table.row('Ash').chips.find(({ text }) => /Produce flame/.test(text)).tone).toBe('good');
  });
});
