import { describe, expect, test } from 'vitest';
import { bodyOf } from '../../../shared/features/map/survey';
import { bridge, DART, facingMishap, HEX, LANCE } from '../../support/edge';
import { pushOrb, rivals, SPELLS } from '../../support/edrilia';
import { onDisk } from '../../support/files';
import { barrow, CHARM } from '../../support/spell-law';
import { Table } from '../../support/table';

const NAMES = {
  I: 'Ilse',
  M: 'Mordant',
  G: 'Guard',
  W: 'Mage',
  B: 'Brute',
  F: 'Foe',
  1: 'One',
  2: 'Two',
};
const rows = (...lines) => [...lines, '.'.repeat(lines[0].length)].join('\n');
const xOf = (table, name) => bodyOf(table.world, table.id(name)).x;
const ticked = (table) => table.question.fields[0].initial.map((id) => table.world.name(id));

function mapped(table, ...lines) {
  table.drawMap(rows(...lines), NAMES);
  return table;
}

function duelOn(...lines) {
  const table = mapped(rivals(), ...lines);
  table.act('Ilse', 'Start a duel', { opponent: table.id('Mordant'), level: 3 });
  return table;
}

function walk(table, name, ...pairs) {
  table.run({ type: 'moveToken', id: table.id(name), steps: pairs.map(([x, y]) => ({ x, y })) });
}

describe('the duel on a map', () => {
  test('burns whoever is on the line, unasked', () => {
    const table = duelOn('I.G.M');
    expect([table.title, table.asked.label]).toEqual([
      'Reflex save against the line of force',
      'Guard',
    ]);
  });

  test('asks, with what it knows ticked, if someone is not on the map or the GM wants to be asked', () => {
    expect(ticked(duelOn('I...M'))).toEqual([]);
    const table = mapped(rivals(), 'I.G.M');
    table.run({ type: 'setMap', values: { asksFirst: true } });
    table.act('Ilse', 'Start a duel', { opponent: table.id('Mordant'), level: 3 });
    expect(ticked(table)).toEqual(['Guard']);
  });

  test('charges for each square of the line that a token is walked into', () => {
    const table = duelOn('I...M', '.G...');
    walk(table, 'Guard', [1, 0], [2, 0], [3, 1]);
    for (let square = 0; square < 2; square += 1) {
      table.roll(1);
      table.total(4);
    }
    expect([table.title, table.hp('Guard')]).toEqual([null, 22]);
    expect(table.log).toContain('Guard moves 15 ft.');
    table.run({ type: 'placeToken', id: table.id('Guard'), at: { x: 2, y: 0 } });
    expect(table.title).toBe(null);
  });

  test('throws the loser to the first wall, and counts the feet prevented', () => {
    const table = duelOn('I..M...#', 'G.......');
    pushOrb(table, 'right', 3);
    table.total(12);
    // Caster levels 7 and 5 make 60 ft, of which 45 are prevented.
    expect([xOf(table, 'Mordant'), table.asked.dice]).toEqual([6, [{ count: 4, sides: 6 }]]);
  });

  test('treats the map’s edge as no wall', () => {
    const table = duelOn('I..M', 'G...');
    pushOrb(table, 'right', 3);
    table.total(12);
    expect([xOf(table, 'Mordant'), table.title]).toEqual([15, null]);
  });

  test('bursts unasked when every corner catches the same, and lets the GM pick when not', () => {
    const close = duelOn('I.......M.', '.........G');
    close.hurt(99, 'Mordant');
    expect(close.question.rolls.map(({ label }) => label)).toEqual(['Guard']);

    const edge = duelOn('I..M..G');
    edge.hurt(99, 'Mordant');
    expect(ticked(edge)).toEqual(['Ilse']);
    edge.choose('Top right corner');
    expect(edge.question.rolls.map(({ label }) => label)).toEqual(['Guard']);
  });

  test('is overruled with the same dice, as one step', () => {
    const table = mapped(rivals(), 'I..M...#', 'G.......');
    table.act('Ilse', 'Start a duel', { opponent: table.id('Mordant'), level: 3 });
    pushOrb(table, 'right', 3);
    let face = 0;
    const { campaign } = onDisk(table.state, () => 1 + (face++ % 5));
    campaign.execute({ type: 'answer', questionId: table.open.id });
    const hp = () => campaign.view().rows.map((row) => row.hp);
    const before = hp();
    expect(campaign.view().mapRulings).toEqual(['A wall stands 15 ft behind Mordant']);

    campaign.overruleMap();
    expect([hp(), campaign.view().question.question.title]).toEqual([
      before,
      'Mordant is thrown back 60 ft',
    ]);
    campaign.execute({
      type: 'answer',
      questionId: campaign.view().question.id,
      values: { clear: 5 },
    });
    expect(bodyOf(campaign.world, table.id('Mordant')).x).toBe(4);
    campaign.undo();
    campaign.undo();
    expect(campaign.world.state).toEqual(table.state);
  });

  test('overruled to open ground, the loser flies the whole way that the log says', () => {
    const table = mapped(rivals(), 'I..M...#..........', 'G.................');
    table.run({ type: 'setMap', values: { asksFirst: true } });
    table.act('Ilse', 'Start a duel', { opponent: table.id('Mordant'), level: 3 });
    table.answer();
    pushOrb(table, 'right', 3);
    table.total(12);
    table.answer({ values: { clear: null } });
    expect([table.log.at(-1), xOf(table, 'Mordant')]).toEqual(['Mordant is thrown 60 ft.', 3 + 12]);
  });

  test.each([
    [10, 'Does a feedback loop form?'],
    [11, null],
  ])('measures a counterspell from %i squares away', (squares, title) => {
    const table = mapped(rivals(), `I${'.'.repeat(squares - 1)}MG`);
    table.act('Ilse', 'Ready a counterspell', { opponent: table.id('Mordant') });
    table.next();
    table.cast('Mordant', 'Lightning bolt', ['Ilse']);
    table.answer();
    table.roll(20);
    table.answer();
    expect(table.title).toBe(title);
  });
});

describe('range', () => {
  // A close spell at caster level 7 reaches 40 ft.
  test.each([
    ['I.......G', undefined],
    ['I........G', 'Guard is 45 ft away, and it reaches 40.'],
    ['I.#.G', 'A wall hides Guard.'],
  ])('on %s is refused with %s, unless the GM allows it', (row, message) => {
    const table = mapped(rivals([SPELLS.scorchingRay]), row);
    const values = { targets: table.ids('Guard') };
    const offerId = table.offer('Ilse', 'Scorching ray').id;
    expect(table.refusal({ type: 'act', id: table.id('Ilse'), offerId, values })?.message).toBe(
      message,
    );
    table.act('Ilse', 'Scorching ray', { ...values, anyRange: true });
    expect(table.entries.some(({ byHand }) => byHand)).toBe(message !== undefined);
  });

  test.each([
    [2, {}, 10],
    [11, {}, -10],
    [11, { feet: 0 }, 30],
  ])('of %i squares with %j gives a Spell Law base attack %i', (squares, values, modifier) => {
    const table = mapped(barrow([CHARM]), `W${'.'.repeat(squares - 1)}F`);
    table.cast('Mage', 'Charm', ['Foe'], values);
    expect(table.asked.modifiers.find(({ label }) => label.startsWith('range')).value).toBe(
      modifier,
    );
  });
});

describe('an errant spell', () => {
  function errant(spell, ...lines) {
    const table = facingMishap(spell);
    table.cancel();
    for (const name of ['One', 'Two']) {
      table.add(name);
      table.roll(1);
    }
    mapped(table, ...lines);
    table.act('Mage', spell.name, { targets: table.ids('Brute') }, true);
    table.hurt(0, 'Mage');
    while (!table.open) table.next();
    table.roll(1);
    table.roll(20);
    return table;
  }

  test.each([
    [18, 'Lance on Brute'],
    [3, 'Lance on Two'],
    [15, 'Lance on One'],
    [7, undefined],
    [11, undefined],
  ])('off target on a %i becomes %s', (face, hint) => {
    const table = errant(LANCE, '...1...', 'W..B..2');
    table.roll(face);
    expect(table.question?.hint).toBe(hint);
  });

  test('that is indirect finds those in its range and in sight', () => {
    const table = errant({ ...HEX, level: 5, feet: 15 }, '1#W.B..2');
    expect(table.question.rolls.map(({ label }) => label)).toEqual(['Mage', 'Brute']);
  });

  test('is asked about as before without a map', () => {
    const table = bridge([DART]);
    table.cast('Mage', 'Dart', ['Brute'], { noVoice: true });
    table.roll([1, 1]);
    table.roll(20);
    table.roll(3);
    expect(table.title).toBe('Where does Dart go?');
  });
});

test.each([
  [4, '1W....F2', 'One'],
  [5, '1W....F2', 'Foe and Two'],
])('Adventum’s side effect %i on %s lands on %s', (face, row, names) => {
  const table = new Table('adventum');
  table.add('Mage', {}, [{ name: 'Hum', range: 'sight' }]);
  for (const name of ['Foe', 'One', 'Two']) table.add(name);
  mapped(table, row).cast('Mage', 'Hum', ['Foe']);
  table.roll(10);
  table.answer();
  table.roll(face);
  expect(table.log.at(-1)).toBe(`Hum takes effect on ${names}.`);
});

test('tokens keep out of walls, walls out from under tokens, and both go with their encounter', () => {
  const table = mapped(rivals(), 'I#M');
  const id = table.id('Ilse');
  expect(table.refusal({ type: 'moveToken', id, steps: [{ x: 1, y: 0 }] }).message).toBe(
    'Ilse cannot go that way.',
  );
  expect(table.refusal({ type: 'moveToken', id, steps: [{ x: 2, y: 1 }] }).message).toBe(
    'Ilse cannot go that way.',
  );
  expect(table.refusal({ type: 'placeToken', id, at: { x: 3, y: 0 } }).message).toBe(
    'That is off the map.',
  );
  table.run({ type: 'paintWalls', squares: [{ x: 0, y: 0 }], solid: true });
  table.run({ type: 'placeEveryone' });
  expect([table.view.map.walls.length, table.view.map.tokens.length]).toEqual([1, 3]);

  const first = table.view.encounter.id;
  table.run({ type: 'addEncounter', name: 'Next' });
  expect(table.view.map).toBe(null);
  table.run({ type: 'removeEncounter', id: first });
  expect([table.state.map.size, table.state.token.size]).toEqual([0, 0]);
});

describe('tokens always have room', () => {
  test('a smaller grid says what it cuts off, and brings stranded tokens in', () => {
    const table = mapped(rivals(), 'I.......##', 'G........M', '..........', '..........');
    table.run({ type: 'setMap', values: { width: 6, height: 5 } });
    expect(table.log.slice(-2)).toEqual([
      'The smaller grid cuts off 2 squares of wall.',
      'Mordant would be off the grid, and is moved to the nearest free square.',
    ]);
    expect(bodyOf(table.world, table.id('Mordant'))).toMatchObject({ x: 5, y: 1 });
  });

  test('one that grows beside a wall steps out of it, and can move on', () => {
    const table = mapped(rivals(), '..G#..I', '...#..M');
    table.run({ type: 'editSheet', id: table.id('Guard'), values: { size: '2' } });
    expect(bodyOf(table.world, table.id('Guard'))).toEqual({ x: 1, y: 0, size: 2 });
    walk(table, 'Guard', [0, 0]);
    expect(xOf(table, 'Guard')).toBe(0);
  });
});

test.each([
  { type: 'paintWalls', squares: [{ x: 1, y: 0 }], solid: true },
  { type: 'setMap', values: { width: 12 } },
])('$type after a fight prepares the next, out of the players’ sight', (command) => {
  const table = mapped(rivals(), 'I.G.M');
  table.run({ type: 'endFight' });
  expect(table.seen.map).not.toBeNull();
  table.run(command);
  expect(table.seen.map).toBeNull();
});
