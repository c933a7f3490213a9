import { describe, expect, test } from 'vitest';
import { SPELLS } from '../../support/edrilia';
import { needed, Table } from '../../support/table';

describe('learning in Adventure’s Edge', () => {
  function student(stats, ...spells) {
    const table = new Table('adventures-edge');
    table.add('Pupil', { side: 'party', casterLevel: 5, intelligence: 16, ...stats });
    for (const spell of spells) table.act('Pupil', 'Write in the spell book', spell);
    return table;
  }
  const FIRE = [
    { name: 'Flame', level: 3, list: 'Fire' },
    { name: 'Smoke', level: 2, list: 'Fire' },
  ];

  test('takes an hour a level and DL 10 + level, with Edge from an instructor, and gives the list', () => {
    const table = student({}, ...FIRE);
    expect(table.offer('Pupil', 'Smoke').blocked).toBe('Knows neither the spell nor its list');
    table.act('Pupil', 'Learn Flame', { instructor: true });
    expect([needed(table.asked), table.asked.keep]).toEqual([13, 'highest']);
    table.roll([2, 9]);
    expect([table.view.time, table.offer('Pupil', 'Smoke').blocked]).toEqual([
      'Day 1, 11:00',
      null,
    ]);
  });

  test('after a failure waits for the next day', () => {
    const table = student({}, ...FIRE);
    table.act('Pupil', 'Learn Flame');
    table.roll(8);
    table.run({ type: 'passTime', length: 12, unit: 'hours' });
    expect(['Flame', 'Smoke'].map((name) => table.offer('Pupil', `Learn ${name}`).blocked)).toEqual(
      ['Failed it today', null],
    );
    table.run({ type: 'passTime', length: 1, unit: 'hours' });
    expect(table.offer('Pupil', 'Learn Flame').blocked).toBeNull();
  });

  test('fits as many Low Magic spells in a rank as the Intelligence bonus', () => {
    const table = student(
      { calling: 'rogue', intelligence: 14 },
      { name: 'A' },
      { name: 'B' },
      { name: 'C' },
      FIRE[0],
    );
    for (const name of ['A', 'B']) {
      table.act('Pupil', `Learn ${name}`);
      table.roll(20);
    }
    expect(['C', 'Flame'].map((name) => table.offer('Pupil', `Learn ${name}`).blocked)).toEqual([
      'No spellcraft rank is free for it',
      'A Rogue learns only Low Magic',
    ]);
  });
});

describe('Edrilia', () => {
  function scholar(className, spells = [], stats = {}) {
    const table = new Table('edrilia');
    table.add(
      'Sage',
      { side: 'party', gold: 500, classes: [{ class: className, level: 5 }], ...stats },
      spells,
    );
    return table;
  }

  test.each([
    [0, '498 GP 2 SP 5 CP', '08:30', 1],
    [1, '496 GP 5 SP', '09:00', 1],
    [3, '453 GP 5 SP', '11:00', 3],
    [9, '36 GP 5 SP', '17:00', 9],
  ])(
    'copying level %i leaves %s of 500 at %s, on %i pages (level 1 is the example)',
    (level, purse, time, pages) => {
      const table = scholar('wizard');
      table.act('Sage', 'Copy a spell', { name: 'New', level });
      expect([...table.details('Sage').downtime.slice(0, 2), table.view.time]).toEqual([
        `Purse: ${purse}`,
        `Spellbook: ${pages} of 100 pages`,
        `Day 1, ${time}`,
      ]);
    },
  );

  test('copying needs the gold and the pages', () => {
    const full = Array.from({ length: 11 }, (_, index) => ({
      name: `Tome ${index}`,
      level: 9,
      book: 'spellbook',
    }));
    expect(() =>
      scholar('wizard', [], { gold: 3.49 }).act('Sage', 'Copy a spell', { name: 'New' }),
    ).toThrow('That costs 3 GP 5 SP');
    expect(() =>
      scholar('wizard', full).act('Sage', 'Copy a spell', { name: 'New', level: 2 }),
    ).toThrow('Only 1 page left');
  });

  test('a ritual takes 10 minutes a level and no points', () => {
    const table = scholar('wizard', [{ ...SPELLS.falseLife, ritual: true, book: 'spellbook' }]);
    table.act('Sage', 'False life as a ritual');
    table.roll(4);
    expect([table.view.time, table.gauge('Sage', 'Mana'), table.row('Sage').temporary]).toEqual([
      'Day 1, 08:20',
      16,
      9,
    ]);
  });

  test.each([
    ['cleric', { book: 'ritualBook' }, {}, null],
    ['cleric', { book: 'spellbook' }, {}, 'Not in a ritual book or a wizard’s spellbook'],
    ['psychic', { book: 'ritualBook' }, {}, 'No Ritual Casting feat for its class list'],
    [
      'sorcerer',
      { book: 'ritualBook', class: 'druid' },
      {},
      'No Ritual Casting feat for its class list',
    ],
    ['sorcerer', { book: 'ritualBook', class: 'druid' }, { secondRitualList: 'druid' }, null],
    [
      'cleric',
      { book: 'ritualBook', class: 'druid' },
      { secondRitualList: 'druid' },
      'No Ritual Casting feat for its class list',
    ],
  ])('a %s with a ritual %j and %j', (className, spell, stats, blocked) => {
    expect(
      scholar(className, [{ ...SPELLS.alarm, ...spell }], stats).offer('Sage', 'Alarm as a ritual')
        .blocked,
    ).toBe(blocked);
  });
});

test('the end of a fight names what still hurts a party member each turn', () => {
  const table = new Table('spell-law');
  table.add('Ulfa', { side: 'party', maxHp: 50 });
  table.add('Wight', { maxHp: 50 });
  table.start({ Ulfa: 20, Wight: 10 });
  for (const name of ['Ulfa', 'Wight'])
    table.afflict(name, 'Bleed', { amount: '2', amountKind: 'damage' });
  table.afflict('Ulfa', 'Mending', { amount: '1', amountKind: 'healing' });
  table.run({ type: 'endFight' });
  expect(table.log.filter((line) => line.startsWith('Left to you'))).toEqual([
    'Left to you: Ulfa still has Bleed 2. Nothing that comes each turn is applied outside a fight.',
  ]);
});
