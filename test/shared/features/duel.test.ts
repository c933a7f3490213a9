import { describe, expect, test } from 'vitest';
import { duelling, pushOrb, rivals, sorcerer } from '../../support/edrilia';
import { needed, Table } from '../../support/table';

describe('a duel', () => {
  test('locks both and gives +4 armor and +4 shield, which do not stack with their like', () => {
    const table = duelling();
    table.afflict('Ilse', 'Mage armor', {
      bonuses: [{ stat: 'defense', value: 4, type: 'armor' }],
    });
    expect(['Ilse', 'Mordant'].map((name) => table.row(name).defense)).toEqual(['AC 18', 'AC 18']);
    expect([
      table.offer('Ilse', 'Lightning bolt').blocked,
      table.offer('Ilse', 'Start a duel'),
    ]).toEqual(['Locked in a duel', undefined]);
    table.duelAct('end');
    expect(['Ilse', 'Mordant'].map((name) => table.row(name).defense)).toEqual(['AC 14', 'AC 10']);
  });

  function guardOnTheLine() {
    const table = rivals();
    table.act('Ilse', 'Start a duel', { opponent: table.id('Mordant'), level: 3 });
    table.answer({ values: { caught: table.ids('Guard') } });
    return table;
  }

  test('burns the line for level d6 after a failed Reflex save', () => {
    const table = guardOnTheLine();
    table.roll(12);
    expect(table.asked.dice).toEqual([{ count: 3, sides: 6 }]);
    table.roll([3, 4, 4]);
    expect(table.hp('Guard')).toBe(19);
  });

  test('rolls no damage for the line after a Reflex save', () => {
    const table = guardOnTheLine();
    table.roll(13);
    expect([table.question, table.hp('Guard')]).toEqual([null, 30]);
  });

  test('burns each square entered later, with a save each or one for all', () => {
    const each = duelling();
    each.duelAct('cross', { targets: each.ids('Guard'), squares: 2 });
    each.roll(13);
    each.roll(2);
    each.total(9);
    expect([each.question, each.hp('Guard')]).toEqual([null, 21]);

    const once = duelling({ lineSaves: 'once' });
    once.duelAct('cross', { targets: once.ids('Guard'), squares: 2 });
    once.roll(2);
    expect(once.asked.dice).toEqual([{ count: 6, sides: 6 }]);
  });

  test('is contested at the start of either duellist’s turn, and nobody else’s', () => {
    const table = duelling();
    table.next();
    table.roll(10, 11);
    expect(table.duel).toMatchObject({ zone: 4, pushes: [{ toward: 'right', totals: [17, 16] }] });
    table.next();
    expect(table.question).toBeNull();
    table.next();
    table.roll(10, 13);
    expect(table.duel.zone).toBe(3);
  });

  test.each([
    ['holds', null],
    ['again', 'Caster level checks'],
  ])('under "%s" a tie moves nothing and leaves %j', (duelTie, title) => {
    const table = duelling({ duelTie });
    table.next();
    table.roll(10, 12);
    expect([table.duel.zone, table.title]).toEqual([3, title]);
  });

  test('goes against a stunned duellist without a roll', () => {
    const table = duelling();
    table.afflict('Ilse', 'stunned');
    table.next();
    expect([table.question, table.duel.zone]).toEqual([null, 2]);
  });

  test('asks both duellists to concentrate when one blast hits both', () => {
    const table = duelling();
    table.hurt(7, 'Ilse', 'Mordant');
    expect([table.asked.label, needed(table.asked)]).toEqual(['Ilse', 20]);
    table.roll(9);
    expect([table.asked.label, table.duel.zone]).toEqual(['Mordant', 3]);
    table.roll(10);
    expect([table.question, table.duel.zone]).toEqual([null, 4]);
  });

  test('detonates as force, which the incorporeal take in full', () => {
    const table = new Table('edrilia');
    table.add('Ilse', sorcerer(7, { side: 'party' }));
    table.add('Ghost', sorcerer(5, { defences: 'incorporeal' }));
    table.act('Ilse', 'Start a duel', { opponent: table.id('Ghost'), level: 3 });
    pushOrb(table, 'right', 3);
    table.total(40);
    expect(table.hp('Ghost')).toBe(60 - 40);
  });

  test('can be detonated by a failed concentration check', () => {
    const table = duelling();
    pushOrb(table, 'left', 2);
    table.hurt(20, 'Ilse', 'Mordant');
    table.roll(1);
    table.total(12);
    table.answer();
    expect([table.question, table.hp('Ilse'), table.duel.ending.at]).toEqual([null, 28, 'left']);
  });

  test.each([
    [{}, 3],
    [{ duelDetonates: 'entering' }, 2],
    [{ duelZones: '7' }, 4],
  ])('under %j detonates on push %i, for the sum of caster levels in d6', (houseRules, pushes) => {
    const table = duelling(houseRules);
    pushOrb(table, 'right', pushes - 1);
    expect(table.question).toBeNull();
    pushOrb(table, 'right', 1);
    expect([table.title, table.asked.dice]).toEqual(['Detonation', [{ count: 12, sides: 6 }]]);
  });

  test.each([
    [null, 0],
    [60, 0],
    [55, 1],
    [41, 1],
    [40, 2],
    [0, 6],
  ])('throws the loser 60 ft, and a wall at %j ft adds %id6', (clear, dice) => {
    const table = duelling();
    pushOrb(table, 'right', 3);
    table.total(30);
    expect(table.title).toBe('Mordant is thrown back 60 ft');
    table.answer({ values: { clear } });
    expect(table.question?.rolls[0].dice[0].count ?? 0).toBe(dice);
    if (dice > 0) table.total(dice);
    expect([table.hp('Mordant'), table.effects('Ilse')]).toEqual([30 - dice, []]);
  });

  test('a wall deals bludgeoning damage, which damage reduction lessens', () => {
    const table = duelling();
    const values = { defences: 'DR 5/slashing; resist electricity 10' };
    table.run({ type: 'editSheet', id: table.id('Mordant'), values });
    pushOrb(table, 'right', 3);
    table.total(30);
    table.answer({ values: { clear: 0 } });
    table.total(12);
    expect(table.hp('Mordant')).toBe(60 - 30 - (12 - 5));
    expect(table.log.join()).not.toContain('no type');
  });

  test('bursts on a duellist’s death for the survivor’s level, Reflex half, the survivor too', () => {
    const table = duelling();
    table.hurt(70, 'Mordant');
    table.answer({ values: { caught: table.ids('Ilse', 'Guard') } });
    expect(needed(table.asked)).toBe(13);
    table.roll(13, 12);
    expect(table.asked.dice).toEqual([{ count: 7, sides: 6 }]);
    table.total(25);
    expect([table.question, table.hp('Ilse'), table.hp('Guard')]).toEqual([null, 48, 5]);
  });

  test('does not burst on a death by the detonation', () => {
    const table = duelling();
    pushOrb(table, 'right', 3);
    table.total(72);
    table.answer();
    expect([table.question, table.chips('Mordant')]).toEqual([null, ['Dead']]);
  });

  test.each([
    ['one blow kills both', (table) => table.hurt(99, 'Ilse', 'Mordant')],
    [
      'one dies in another encounter',
      (table) => {
        const { id } = table.view.encounter;
        table.run({ type: 'addEncounter', name: 'Elsewhere' });
        table.hurt(99, 'Ilse');
        table.run({ type: 'openEncounter', id });
      },
    ],
    ['one leaves', (table) => table.remove('Mordant')],
  ])('just ends when %s', (_what, happen) => {
    const table = duelling();
    happen(table);
    expect([table.question, table.world.duelOf(table.id('Ilse')), table.effects('Ilse')]).toEqual([
      null,
      undefined,
      [],
    ]);
  });

  test('runs beside another, whose duellists its burst can shake', () => {
    const table = duelling();
    table.add('Third', sorcerer(3));
    table.roll(1);
    table.act('Third', 'Start a duel', { opponent: table.id('Guard'), level: 0 });
    table.hurt(99, 'Guard');
    table.answer({ values: { caught: table.ids('Ilse') } });
    table.roll(2);
    table.total(18);
    table.roll(2);
    expect(table.view.duels.map(({ zone, ending }) => [zone, ending?.kind])).toEqual([
      [2, undefined],
      [3, 'burst'],
    ]);
  });
});

describe('a duel in another game', () => {
  function locked(game, stats = {}) {
    const table = new Table(game);
    table.add('Hag', { maxHp: 30, ...stats });
    table.add('Witch', { side: 'party', maxHp: 30, ...stats });
    table.add('Imp', { maxHp: 30 });
    table.start({ Hag: 20, Witch: 10, Imp: 5 });
    table.act('Hag', 'Start a duel', { opponent: table.id('Witch'), level: 2 });
    return table;
  }

  test.each([
    ['adventum', 'Attribute DC 12'],
    ['adventures-edge', 'Luck DL 12'],
    ['spell-law', 'Quickness (d20) DC 12'],
  ])('in %s, names that game’s save', (game, save) => {
    expect(locked(game).question.hint).toBe(`2d6 force; ${save} avoids it`);
  });

  test('in Adventum, its wards stop a blow, but take nothing off the detonation or the wall', () => {
    const table = locked('adventum', { armor: 1 });
    table.cancel();
    table.harm('damage', 9, 'Hag');
    for (let push = 0; push < 3; push++) table.duelAct('move', { toward: 'left' });
    table.total(10);
    expect(table.hp('Hag')).toBe(30 - (10 - 1));
    table.answer({ values: { clear: 5 } });
    table.total(6);
    expect(table.hp('Hag')).toBe(21 - (6 - 1));
  });

  test('in Adventum, its wards take nothing off the burst', () => {
    const table = locked('adventum', { armor: 1, duelLevel: 2 });
    table.cancel();
    table.harm('damage', 99, 'Hag');
    table.answer({ values: { caught: table.ids('Witch') } });
    table.roll(1);
    table.total(10);
    expect(table.hp('Witch')).toBe(30 - (10 - 1));
  });

  test('says when a foe holds the left end, so that the party keeps its colour', () => {
    expect([locked('adventum').duel.isFoeFirst, duelling().duel.isFoeFirst]).toEqual([true, false]);
  });
});
