import { describe, expect, test } from 'vitest';
import { SPELLS } from '../../../../shared/games/spell-law/content/starters/spells';
import { sumOf } from '../../../../shared/kernel/dice/roll';
import {
  barrow,
  BOLT,
  facingFailure,
  GLOW,
  lateAtNobody,
  readyAtNobody,
  rollTotal,
} from '../../../support/spell-law';
import { needed } from '../../../support/table';

const pp = (table) => table.gauge('Mage', 'PP');
const risk = (table) => (table.title === 'Casting roll' ? 0 : needed(table.asked) - 1);
const toldOf = (table) => table.seen.log.map(({ text }) => text);

describe('holding a spell of three rounds', () => {
  function begun() {
    const table = barrow([SPELLS.ember], { level: 8 });
    table.cast('Mage', 'Ember Spear', ['Foe']);
    return table;
  }

  test.each([
    [1, 0, 50],
    [1, 1, 25],
    [1, 3, 25],
    [2, 0, 25],
    [2, 1, 0],
  ])('from round %i, and casting it %i rounds later, risks %i', (heldIn, waited, expected) => {
    const table = begun();
    table.next(2 * (heldIn - 1));
    table.act('Mage', 'Hold');
    table.next(2 * waited);
    table.act('Mage', 'Cast Ember Spear now');
    expect(risk(table)).toBe(expected);
  });

  test('in the turn that began it, still offers it as two rounds early', () => {
    const table = begun();
    table.act('Mage', 'Hold');
    expect(table.offer('Mage', 'Cast Ember Spear now').detail).toBe('2 rounds early');
  });

  test('counts the casting round twice for a hasted caster', () => {
    const table = begun();
    table.act('Mage', 'Hold');
    table.afflict('Mage', 'hasted');
    table.next(2);
    table.act('Mage', 'Cast Ember Spear now');
    expect(risk(table)).toBe(0);
  });
});

test.each([
  ['0', 3],
  ['1', 2],
])('a spell of three rounds, %s early, is 1 of %i in the log and on the row', (early, total) => {
  const table = barrow([SPELLS.ember], { level: 8 });
  table.cast('Mage', 'Ember Spear', ['Foe'], { early });
  expect(table.log).toContain(`Mage prepares Ember Spear: 1 of ${total}.`);
  expect(table.chips('Mage')).toContain(`Ember Spear 1/${total}`);
});

describe('a target who dies during the preparation', () => {
  const atOther = (table) => table.answer({ values: { targets: table.ids('Other') } });

  test('is replaced by one that the caster picks, without the old one’s cover', () => {
    const table = readyAtNobody({ cover: 40 });
    const { options } = table.question.fields.find(({ key }) => key === 'targets');
    expect([table.title, pp(table)]).toEqual(['A new target for Bolt', 40]);
    expect(options.map(({ id }) => id)).not.toContain(table.id('Foe'));
    atOther(table);
    expect([table.title, sumOf(table.asked.modifiers)]).toEqual(['Casting roll', 0]);
    table.roll(50);
    expect([table.title, pp(table)]).toEqual(['Bolt: attack of 50 on Other', 34]);
  });

  test('can leave the spell held, to be cast in that turn at no risk', () => {
    const table = readyAtNobody();
    table.cancel();
    expect(() => table.act('Mage', 'Cast Bolt now')).toThrow('Choose at least one.');
    table.act('Mage', 'Cast Bolt now', { targets: table.ids('Other') });
    expect(risk(table)).toBe(0);
  });

  test('is replaced for a spell that comes a round late too', () => {
    const table = lateAtNobody();
    expect(table.title).toBe('A new target for Charm');
    atOther(table);
    table.roll(50);
    expect(table.log).toContain('Mage casts Charm on Other.');
  });

  test.each([
    ['dies', (table) => table.afflict('Foe', 'dead')],
    ['leaves', (table) => table.remove('Foe')],
  ])('is passed over if another remains, when one %s', (_fate, lose) => {
    const table = barrow([{ ...BOLT, level: 6 }]);
    table.add('Other');
    table.answer();
    table.cast('Mage', 'Bolt', ['Foe', 'Other']);
    lose(table);
    while (!table.question) table.next();
    table.roll(50);
    table.choose('Miss');
    expect([table.question, table.log.at(-2)]).toEqual([null, 'Mage casts Bolt on Other.']);
  });
});

describe('a spell dropped at its casting roll', () => {
  test('leaves the round free', () => {
    const table = barrow();
    table.cast('Mage', 'Glow');
    table.cancel();
    expect([table.offer('Mage', 'Glow').blocked, pp(table)]).toEqual([null, 40]);
  });

  test('has used the round if it has been to the failure table', () => {
    const table = facingFailure('arcane');
    rollTotal(table, -10);
    table.cancel();
    expect(table.offer('Mage', 'Glow').blocked).toBe('Has cast this round');
  });
});

describe('the players’ log', () => {
  test.each([
    ['dropped', (table) => table.act('Mage', 'Drop Glow')],
    ['lost to a stun', (table) => table.afflict('Mage', 'stunned')],
    ['given up to ready an action', (table) => table.act('Mage', 'Ready an action', {}, true)],
  ])('has a preparation that is %s', (_how, lose) => {
    const table = barrow([{ ...GLOW, level: 9 }]);
    table.cast('Mage', 'Glow');
    lose(table);
    expect(toldOf(table)).toEqual(
      expect.arrayContaining(['Mage prepares Glow.', 'Mage stops casting Glow.']),
    );
  });

  test('does not name a foe’s dropped spell', () => {
    const table = barrow([{ ...GLOW, level: 9 }], { side: 'foes' });
    table.cast('Mage', 'Glow');
    table.act('Mage', 'Drop Glow');
    expect(toldOf(table)).toContain('Mage stops casting something.');
    expect(toldOf(table).join()).not.toContain('Glow');
  });

  test('has a spell that is lost on the failure table', () => {
    const table = facingFailure();
    rollTotal(table, 40);
    expect(toldOf(table)).toContain('Mage’s spell goes wrong.');
  });
});
