import { describe, expect, test } from 'vitest';
import { groundsToCounter } from '../../../../shared/games/edrilia/casting/counterspells';
import { CONDITIONS } from '../../../../shared/games/edrilia/sheet/conditions';
import { rangeInFeet } from '../../../../shared/games/edrilia/sheet/spells';
import { starterSpell } from '../../../../shared/games/edrilia/content/starters/spell-lookup';
import { incoming, rivals, SPELLS } from '../../../support/edrilia';
import { fourInOrder, needed } from '../../../support/table';

const spell = (name, level = 1, details = {}) => ({ id: name, name, level, details });
const mana = (table) => ['Ilse', 'Mordant'].map((name) => table.gauge(name, 'Mana'));
// Sorcerers of levels 7 and 5 with Charisma 18.
const [ILSE, MORDANT] = [36, 17];

describe('the base game', () => {
  test.each([
    [19, []],
    [20, ['Disabled']],
    [21, ['Dying']],
    [29, ['Dying']],
    [30, ['Dead']],
  ])('%i damage to 20 hit points and Constitution 10 is %j', (amount, chips) => {
    const table = fourInOrder();
    table.hurt(amount, 'Dell');
    expect(table.chips('Dell')).toEqual(chips);
  });

  test('undead are destroyed at 0 and feel no nonlethal damage', () => {
    const table = fourInOrder();
    table.run({ type: 'editSheet', id: table.id('Dell'), values: { body: 'undead' } });
    table.harm('nonlethal', 50, 'Dell');
    table.hurt(20, 'Dell');
    expect(table.chips('Dell')).toEqual(['Destroyed']);
  });

  test('the dying roll DC 10 less their negative total, or lose 1; a new wound undoes it', () => {
    const table = fourInOrder();
    table.hurt(23, 'Birch');
    table.next();
    table.roll(12);
    expect(table.hp('Birch')).toBe(-4);
    table.next(4);
    table.roll(14);
    table.next(4);
    expect([table.question, table.chips('Birch')]).toEqual([null, ['Stable']]);
    table.hurt(2, 'Birch');
    expect(table.chips('Birch')).toEqual(['Dying']);
    table.harm('healing', 1, 'Birch');
    expect(table.chips('Birch')).toEqual(['Stable']);
  });

  test('there are 34 core conditions, with silenced and disarmed besides', () => {
    expect(new Set(CONDITIONS.map(({ id }) => id)).size).toBe(37);
  });

  test('bonuses of one type do not stack, but dodge bonuses do', () => {
    const table = fourInOrder();
    table.run({ type: 'editSheet', id: table.id('Ash'), values: { ac: 13, armor: 3 } });
    const bonuses = {
      Plate: [4, 'armor'],
      Coat: [2, 'armor'],
      Duck: [1, 'dodge'],
      Weave: [1, 'dodge'],
    };
    for (const [name, [value, type]] of Object.entries(bonuses)) {
      table.afflict('Ash', name, { bonuses: [{ stat: 'defense', value, type }] });
    }
    expect(table.row('Ash').defense).toBe('AC 16');
    expect(table.details('Ash').effects.map(({ detail }) => detail)).toEqual([
      '+4 AC',
      '+2 AC (does not stack)',
      '+1 AC',
      '+1 AC',
    ]);
  });

  test.each([
    ['close', 7, 40],
    ['medium', 7, 170],
    ['long', 7, 680],
  ])('%s range at level %i is %i ft', (range, level, feet) => {
    expect(rangeInFeet(spell('Any', 1, { range }), level)).toBe(feet);
  });
});

describe('a spell that lands', () => {
  test('asks for saves at DC 10 + level + modifier, where 1 fails and 20 saves', () => {
    const table = rivals([SPELLS.fireball]);
    table.run({ type: 'editSheet', id: table.id('Mordant'), values: { reflex: 30 } });
    table.run({ type: 'editSheet', id: table.id('Guard'), values: { reflex: -10 } });
    table.cast('Ilse', 'Fireball', ['Mordant', 'Guard']);
    expect(needed(table.asked)).toBe(17);
    table.roll(1, 20);
    expect(table.asked.dice).toEqual([{ count: 7, sides: 6 }]);
    table.total(21);
    expect([table.hp('Mordant'), table.hp('Guard')]).toEqual([39, 20]);
  });

  test('puts its timed effect on those who fail', () => {
    const table = rivals([SPELLS.glitterdust]);
    table.cast('Ilse', 'Glitterdust', ['Mordant', 'Guard']);
    table.roll(16, 15);
    expect(
      table.ids('Mordant', 'Guard').map((id) => table.world.hasCondition(id, 'blinded')),
    ).toEqual([false, true]);
    expect(table.chips('Guard')).toContain('Blinded by glitterdust · 7 rounds');
  });

  test('heals with a capped bonus, and scales missiles by odd levels', () => {
    const table = rivals([SPELLS.cureLight], [SPELLS.magicMissile]);
    table.hurt(20, 'Guard');
    table.cast('Ilse', 'Cure light wounds', ['Guard']);
    table.roll(3);
    expect(table.hp('Guard')).toBe(10 + 3 + 5);
    table.next();
    table.cast('Mordant', 'Magic missile', ['Ilse']);
    table.roll(1, 2, 3);
    expect(table.hp('Ilse')).toBe(60 - 9);
  });

  test('a touch attack ignores armor, and a miss does nothing', () => {
    const table = rivals([SPELLS.scorchingRay]);
    table.afflict('Guard', 'Plate', { bonuses: [{ stat: 'defense', value: 8, type: 'armor' }] });
    table.cast('Ilse', 'Scorching ray', ['Guard']);
    expect(needed(table.asked)).toBe(10);
    table.roll(9);
    expect([table.question, table.hp('Guard')]).toEqual([null, 30]);
  });

  test('dispel magic ends a spell on 11 + its caster level', () => {
    const table = rivals([SPELLS.haste], [SPELLS.dispelMagic]);
    table.cast('Ilse', 'Haste', ['Ilse', 'Guard']);
    table.next();
    table.cast('Mordant', 'Dispel magic');
    expect(needed(table.asked)).toBe(18);
    table.roll(13);
    expect(table.world.effects).toEqual([]);
  });
});

describe('casting time and concentration', () => {
  function summoning(rounds = 1) {
    const table = rivals(
      [{ name: 'Summon monster II', level: 2, time: 'rounds', rounds, length: 7 }],
      [SPELLS.bane],
    );
    table.cast('Ilse', 'Summon monster II');
    return table;
  }

  test.each([1, 3])(
    'a spell of %i rounds lands as that many have passed, and leaves the turn free',
    (rounds) => {
      const table = summoning(rounds);
      table.next(3 * rounds - 1);
      expect(table.effects('Ilse')).toEqual([]);
      table.next();
      expect([table.effects('Ilse'), table.offer('Ilse', 'Summon monster II').blocked]).toEqual([
        ['Summon monster II'],
        null,
      ]);
    },
  );

  test('a swift spell is on top of the turn’s other spell', () => {
    const table = rivals([SPELLS.shield, { name: 'Quick', level: 1, time: 'swift' }]);
    table.cast('Ilse', 'Shield');
    table.cast('Ilse', 'Quick');
    expect(['Shield', 'Quick'].map((name) => table.offer('Ilse', name).blocked)).toEqual([
      'The standard action is used',
      'The swift action is used',
    ]);
  });

  test.each([
    [9, ['Summon monster II']],
    [8, []],
  ])('8 damage is DC 20 at once; a %i leaves %j, and the cost is gone', (face, effects) => {
    const table = summoning();
    table.hurt(8, 'Ilse');
    table.roll(face);
    table.next(3);
    expect([table.effects('Ilse'), table.gauge('Ilse', 'Mana')]).toEqual([effects, ILSE - 2]);
  });

  test.each([
    [
      'continuous damage',
      (table) => table.harm('damage', 9, 'Ilse', { traits: ['continuous'] }),
      10 + 4 + 2,
    ],
    ['being entangled', (table) => table.afflict('Ilse', 'entangled'), 15 + 2],
    [
      'a grapple',
      (table) => (table.afflict('Ilse', 'grappled'), table.answer({ values: { cmb: 6 } })),
      10 + 6 + 2,
    ],
    [
      'a harmless spell',
      (table) => (table.next(), table.cast('Mordant', 'Bane', ['Ilse']), table.roll(2)),
      15 + 2,
    ],
    ['a storm', (table) => table.act('Ilse', 'Distract', { weather: 'hail' }), 10 + 2],
  ])('%s tests a spell under way', (_what, happen, dc) => {
    const table = summoning();
    happen(table);
    expect([table.title, needed(table.asked)]).toEqual(['Concentration', dc]);
  });

  test.each([
    [{ defensive: true }, 21],
    [{ defensive: true, payment: 'pool-1' }, 23],
    [{ motion: 'vigorous' }, 13],
    [{ motion: 'violent' }, 18],
    [{ motion: 'extreme' }, 23],
    [{ weather: 'rain' }, 8],
    [{ spellDc: 14 }, 17],
  ])('beginning a level 3 spell with %j is DC %i, and a 20 is no free pass', (values, dc) => {
    const table = rivals([SPELLS.haste]);
    table.cast('Ilse', 'Haste', [], values);
    expect([needed(table.asked), table.asked.scale.overrides]).toEqual([dc, []]);
  });

  test.each([
    [false, 31],
    [true, 21],
  ])('a psychic who is centred (%s) casts defensively at DC %i', (centred, dc) => {
    const table = rivals([SPELLS.haste]);
    table.run({
      type: 'editSheet',
      id: table.id('Ilse'),
      values: { classes: [{ class: 'psychic', level: 7 }] },
    });
    table.cast('Ilse', 'Haste', [], { defensive: true, centred });
    expect(needed(table.asked)).toBe(dc);
  });

  test('a standard spell waits for a readied blow, and can be lost to it', () => {
    const table = rivals([], [SPELLS.shield]);
    table.act('Ilse', 'Ready an action');
    table.next();
    table.cast('Mordant', 'Shield');
    expect(table.view.prompts.map(({ label }) => label)).toEqual([
      'Take the readied action',
      'Let Shield land',
      'Distract',
      'Give up Shield',
    ]);
    table.hurt(12, 'Mordant');
    table.roll(13);
    table.next();
    expect(table.effects('Mordant')).toEqual([]);
  });
});

describe('counterspells', () => {
  test('are readied against a foe before a friend, also where no foe is known to cast', () => {
    const table = rivals([SPELLS.haste], [SPELLS.haste]);
    table.run({ type: 'editSheet', id: table.id('Mordant'), values: { side: 'party' } });
    table.act('Ilse', 'Ready a counterspell');
    expect(table.log.at(-1)).toBe('Ilse readies a counterspell against Guard.');
  });

  test.each([
    ['haste', 'slow'],
    ['bless', 'bane'],
    ['cause fear', 'remove fear'],
    ['enlarge person', 'reduce person'],
    ['chill metal', 'heat metal'],
    ['consecrate', 'desecrate'],
    ['hallow', 'unhallow'],
    ['good hope', 'crushing despair'],
    ['bestow curse', 'remove curse'],
    ['antipathy', 'sympathy'],
    ['Transmute Rock to Mud', 'mud to rock'],
  ])('%s and %s counter each other', (first, second) => {
    expect(groundsToCounter(spell(first), spell(second))).toBe('its designated counter');
    expect(groundsToCounter(spell(second), spell(first))).toBe('its designated counter');
  });

  test('light counters darkness of an equal or lower level', () => {
    const light = spell('Glow', 2, { descriptor: 'light' });
    const grounds = [1, 2, 3].map((level) =>
      groundsToCounter(light, spell('Gloom', level, { descriptor: 'darkness' })),
    );
    expect(grounds.map(Boolean)).toEqual([true, true, false]);
  });

  test('only counters that are legal, paid for and in range are listed', () => {
    const short = { name: 'Short', level: 4, school: 'evocation', range: 'close' };
    const high = { name: 'High', level: 5, school: 'evocation', range: 'long' };
    const table = incoming([
      SPELLS.fireball,
      SPELLS.lightningBolt,
      SPELLS.iceStorm,
      SPELLS.haste,
      SPELLS.dispelMagic,
      short,
      high,
    ]);
    table.choose('Identify the spell', { feet: 45 });
    expect(needed(table.asked)).toBe(18);
    table.roll(6);
    expect(table.options).toEqual(['Lightning bolt', 'Ice storm', 'Dispel magic', 'Let it pass']);
  });

  test('both spells are spent, and the counterspeller moves ahead of the caster', () => {
    const table = incoming([SPELLS.iceStorm], SPELLS.lightningBolt, ['Guard']);
    table.answer();
    table.roll(6);
    table.choose('Ice storm');
    expect([table.question, table.hp('Guard'), mana(table)]).toEqual([
      null,
      30,
      [ILSE - 4, MORDANT - 3],
    ]);
    expect([table.active, table.row('Ilse').initiative]).toEqual(['Mordant', 15]);
  });

  test('a spell that is not identified lands', () => {
    const table = incoming([SPELLS.lightningBolt]);
    table.answer();
    table.roll(5);
    expect(table.title).toBe('Reflex save against Lightning bolt');
  });

  test.each([
    ['Dispel magic', 9, null],
    ['Dispel magic', 8, 'Reflex save against Lightning bolt'],
    ['Greater dispel magic', 5, null],
  ])(
    '%s follows a failed identification, and on a %i leaves %j and no loop',
    (name, face, title) => {
      const table = incoming([{ ...starterSpell(name), level: 3 }]);
      table.answer();
      table.roll(1);
      table.choose(name);
      table.roll(face);
      expect([table.title, table.view.duels, table.gauge('Ilse', 'Mana')]).toEqual([
        title,
        [],
        ILSE - 3,
      ]);
    },
  );

  test('a slow spell can be countered by readying while it is under way', () => {
    const table = rivals([SPELLS.summonMonster], [SPELLS.summonMonster]);
    table.cast('Ilse', 'Summon monster II');
    table.next();
    table.act('Mordant', 'Ready a counterspell');
    table.answer();
    table.roll(20);
    table.answer();
    table.next(2);
    expect(table.effects('Ilse')).toEqual([]);
  });

  test.each([
    [{ feet: 50 }, 50, true],
    [{ feet: 50 }, 51, false],
    [{ feet: 55 }, null, false],
    [{ feet: 10, aimedAtMe: false }, null, false],
  ])('with %j and a d100 of %j, a loop forms: %s', (geometry, face, forms) => {
    const table = incoming([SPELLS.lightningBolt]);
    table.answer({ values: geometry });
    table.roll(20);
    table.answer();
    expect(table.title).toBe(face && 'Does a feedback loop form?');
    if (face) table.roll(face);
    expect(table.view.duels.length > 0).toBe(forms);
  });
});
