import { describe, expect, test } from 'vitest';
import { starterSpell } from '../../../../shared/games/edrilia/content/starters/spell-lookup';
import { readStatBlocks } from '../../../../shared/importers/statblock';
import { field } from '../../../support/field';
import { needed } from '../../../support/table';

const ONE = 'Ash provokes an attack of opportunity';
const OPEN = 'OA................';
const mage = (...names) => ({
  classes: [{ class: 'sorcerer', level: 8, ability: 18 }],
  spells: names.map((name) => starterSpell(name, 'sorcerer')),
});
const remark = (table) => table.entries.findLast(({ text }) => / moves /.test(text)).detail;

describe('speed', () => {
  test('counts the whole turn, with diagonals that go on alternating, and starts afresh', () => {
    const table = field('A.......... ........... ........... ..........O');
    table.walk('Ash', 1, 1);
    expect(remark(table)).toBe('A 5-ft step');
    table.walk('Ash', 2, 2);
    expect([table.log.at(-1), remark(table)]).toEqual([
      'Ash moves 10 ft.',
      '15 ft this turn, speed 30',
    ]);
    table.walk('Ash', 6, 2);
    expect(remark(table)).toBe('35 ft this turn, speed 30, a double move');
    table.next(2);
    table.walk('Ash', 4, 2);
    expect(remark(table)).toBe('Speed 30');
  });

  test('doubles in difficult terrain, which allows no step', () => {
    const table = field(OPEN);
    table.run({ type: 'paintRough', squares: [{ x: 2, y: 0 }], isRough: true });
    table.walk('Ash', 2, 0);
    expect(table.title).toBe(ONE);
    table.cancel();
    expect(table.log.at(-1)).toBe('Ash moves 10 ft.');
    expect(remark(table)).toBe('Difficult terrain, speed 30');
  });

  test.each([
    ['30 ft.', ['Entangled'], '15 ft'],
    ['30 ft.', ['Entangled', 'Exhausted'], '5 ft'],
    ['30 ft. (20 ft. in armor)', [], '20 ft'],
    ['30 ft.', ['Grappled'], '0 ft'],
    ['', [], '–'],
  ])('of “%s” under %j is %s', (speed, conditions, feet) => {
    const table = field(OPEN, { Ash: { speed } });
    for (const condition of conditions) table.afflict('Ash', condition);
    expect(table.figure('Ash', 'Speed')).toBe(feet);
  });

  test.each([
    ['20 ft.', ['Haste'], '40 ft'],
    ['40 ft.', ['Haste'], '70 ft'],
    ['20 ft.', ['Expeditious retreat', 'Haste'], '50 ft'],
    ['30 ft.', ['Slow'], '15 ft'],
  ])('of “%s” after %j is %s', (speed, spells, feet) => {
    const table = field('A...O', { Ash: { speed, ...mage(...spells) } });
    for (const spell of spells) {
      table.cast('Ash', spell, ['Ash']);
      while (table.question) table.roll(1);
      table.next(2);
    }
    expect(table.figure('Ash', 'Speed')).toBe(feet);
  });

  test('and reach are read from a stat block', () => {
    const [{ combat }] = readStatBlocks(`Mire Wyrm CR 6
XP 2,400
N Large dragon
Init +1; Senses scent; Perception +9
DEFENSE
AC 19, touch 10, flat-footed 18
hp 68 (8d12+16)
Fort +8, Ref +7, Will +7
OFFENSE
Speed 20 ft., fly 60 ft. (poor)
Melee bite +12 (2d6+5)
Space 10 ft.; Reach 5 ft. (10 ft. with bite)
STATISTICS
Str 20, Dex 12, Con 15, Int 6, Wis 12, Cha 9
Base Atk +8; CMB +14; CMD 25
Feats Combat Reflexes`).creatures;
    expect(combat).toMatchObject({
      speed: '20 ft., fly 60 ft. (poor)',
      reach: '5 ft. (10 ft. with bite)',
      feats: 'Combat Reflexes',
    });
  });
});

describe('a move', () => {
  test('out of a threatened square is struck there, and then goes on', () => {
    const table = field('A..... ..O...');
    table.walk('Ash', 5, 0);
    expect([table.title, table.options]).toEqual([ONE, ['Attack']]);
    table.choose('Attack');
    expect([table.place('Ash'), table.bonuses]).toEqual([[1, 0], [5]]);
    table.roll(15);
    table.roll(4);
    expect([table.place('Ash'), table.lost('Ash'), table.question]).toEqual([[5, 0], 4, null]);
  });

  test('ends where the mover falls', () => {
    const table = field('A..... ..O...', { Ash: { maxHp: 3 } });
    table.walk('Ash', 5, 0);
    table.choose('Attack');
    table.roll(15);
    table.roll(8);
    expect([table.place('Ash'), table.log.at(-1)]).toEqual([[1, 0], 'Ash is stopped 20 ft short.']);
  });

  test('goes on for someone who was crawling already', () => {
    const table = field(OPEN);
    table.afflict('Ash', 'Prone');
    table.walk('Ash', 2, 0);
    table.choose('Attack');
    table.roll(1);
    expect(table.place('Ash')).toEqual([2, 0]);
  });

  test('asks once about all foes, and not again about the same ones in that turn', () => {
    const table = field('A...... ..O.G..');
    table.walk('Ash', 4, 0);
    table.choose('Attack', { attackers: table.ids('Gnoll') });
    expect([table.asked.rollerId, table.place('Ash')]).toEqual([table.id('Gnoll'), [3, 0]]);
    table.roll(1);
    table.walk('Ash', 0, 0);
    expect([table.question, table.place('Ash')]).toEqual([null, [0, 0]]);
  });

  test('provokes nothing as a step, until more movement follows', () => {
    const table = field(OPEN);
    table.walk('Ash', 2, 0);
    expect(table.question).toBeNull();
    table.walk('Ash', 4, 0);
    expect(table.title).toBe(ONE);
  });

  test('as a withdrawal spares the first square alone', () => {
    const near = field(OPEN);
    near.walk('Ash', 6, 0);
    near.choose('It is a withdrawal');
    expect([near.question, near.place('Ash')]).toEqual([null, [6, 0]]);
    const far = field(OPEN, { Orc: { reach: '10 ft.' } });
    far.walk('Ash', 6, 0);
    expect(far.options).toEqual(['Attack']);
  });

  test('provokes nothing out of turn, or lifted', () => {
    const table = field('..OA..');
    table.walk('Orc', 0, 0);
    table.run({ type: 'placeToken', id: table.id('Ash'), at: { x: 1, y: 0 } });
    table.run({ type: 'placeToken', id: table.id('Ash'), at: { x: 5, y: 0 } });
    expect([table.question, table.place('Orc')]).toEqual([null, [0, 0]]);
  });

  test.each([
    ['unarmed', OPEN, { melee: '' }, null],
    ['stunned', OPEN, {}, ['Orc', 'Stunned']],
    ['grappled', OPEN, {}, ['Orc', 'Grappled']],
    ['disarmed', OPEN, {}, ['Orc', 'Disarmed']],
    ['unable to see the mover', OPEN, {}, ['Ash', 'Invisible']],
    ['behind cover', '#A.... O.....', {}, null],
  ])('provokes nobody who is %s', (_name, picture, Orc, affliction) => {
    const table = field(picture, { Orc });
    if (affliction) table.afflict(...affliction);
    table.walk('Ash', 5, 0);
    expect([table.question, table.place('Ash')]).toEqual([null, [5, 0]]);
  });

  test('provokes the flat-footed only if they have Combat Reflexes', () => {
    const titles = ['', 'Combat Reflexes'].map((feats) => {
      const table = field(OPEN, { Orc: { feats } }, { isFresh: true });
      table.walk('Ash', 5, 0);
      return table.title;
    });
    expect(titles).toEqual([null, ONE]);
  });

  test.each([
    ['', 1],
    ['Combat Reflexes', 2],
  ])('meets a foe with “%s” and Dexterity 12 %i times a round', (feats, times) => {
    const table = field('.A..... OB..... .C.....', { Orc: { feats, dexterity: 12 } });
    let attacks = 0;
    for (const [y, name] of ['Ash', 'Birch', 'Cedar'].entries()) {
      table.walk(name, 5, y);
      if (table.question) {
        attacks += 1;
        table.choose('Attack');
        table.roll(1);
      }
      table.next();
    }
    expect(attacks).toBe(times);
    table.run({ type: 'placeToken', id: table.id('Ash'), at: { x: 1, y: 0 } });
    table.next();
    table.walk('Ash', 5, 0);
    expect(table.title).toBe(ONE);
  });

  test('past a hidden foe looks to the players like one past nobody', () => {
    const [past, clear] = ['A..... ..O...', 'A..... ...... ..O...'].map((picture) =>
      field(`${picture} ...... ......`.split(' ').slice(0, 4).join(' '), { Orc: { hidden: true } }),
    );
    const before = past.seen;
    past.walk('Ash', 5, 0);
    expect([past.title, past.seen]).toEqual([ONE, before]);
    past.cancel();
    clear.walk('Ash', 5, 0);
    expect(past.seen).toEqual(clear.seen);
  });
});

describe('a shot in reach', () => {
  const shooting = (maxHp) => {
    const table = field('OA...G', { Ash: { maxHp, ranged: 'shortbow +7 (1d6)' } });
    table.attack('Ash', 'Shortbow', 'Gnoll');
    table.choose('Attack');
    table.roll(15);
    table.roll(8);
    return table;
  };

  test('is made after the blow, unless that drops the archer', () => {
    expect(shooting(50).bonuses).toEqual([7]);
    expect([shooting(5).question, shooting(5).log.at(-1)]).toEqual([
      null,
      'Ash is stopped, and the action is lost.',
    ]);
  });
});

describe('a spell in reach', () => {
  const casting = (spell, values = {}) => {
    const table = field('OA...G', { Ash: mage(spell) });
    table.cast('Ash', spell, spell === 'Shield' ? [] : ['Gnoll'], values);
    return table;
  };

  test.each([
    [20, ['Shield']],
    [1, []],
  ])('is held through a hit of 6 at DC 17, where a %i leaves %j', (face, effects) => {
    const table = casting('Shield');
    table.choose('Attack');
    table.roll(15);
    table.roll(6);
    expect([table.title, needed(table.asked)]).toEqual(['Concentration', 17]);
    table.roll(face);
    expect([table.effects('Ash'), table.chips('Ash').join()]).toEqual([
      effects,
      expect.not.stringContaining('about to land'),
    ]);
  });

  test('lands at once if the attack is declined', () => {
    const table = casting('Shield');
    table.cancel();
    expect(table.effects('Ash')).toEqual(['Shield']);
  });

  test('can be cast defensively instead, from the form or from the question', () => {
    const late = casting('Shield');
    late.choose('Cast defensively, DC 17');
    for (const table of [late, casting('Shield', { defensive: true })]) {
      expect(needed(table.asked)).toBe(17);
      table.roll(20);
      expect([table.question, table.effects('Ash')]).toEqual([null, ['Shield']]);
    }
  });

  test('provokes with its ray, even when cast defensively', () => {
    const table = casting('Ray of frost', { defensive: true });
    table.roll(20);
    expect(table.title).toBe(ONE);
    table.cancel();
    expect(table.title).toBe('Touch attack with Ray of frost');
  });
});
