import { describe, expect, test } from 'vitest';
import { starterSpell } from '../../../../shared/games/edrilia/content/starters/spell-lookup';
import { arena } from '../../../support/combat';
import { misread, planFor } from '../../../support/imports';
import { needed } from '../../../support/table';

const SPELLS = ['Fireball', 'Magic missile', 'Haste', 'Sleep', 'Acid arrow'].map((name) =>
  starterSpell(name),
);
const casting = (classId, more = {}) =>
  arena(
    { side: 'party', classes: [{ class: classId, level: 14, ability: 18, ...more }] },
    {},
    { spells: SPELLS },
  );
const spent = (table, classId = 'sorcerer') =>
  table.world.counter(table.id('Ash'), `spent/${classId}`);
const withFeats = (table, spell, ...metamagic) =>
  table.cast('Ash', spell, ['Birch'], { metamagic });
const lineFor = (table, spell, values) =>
  table.preview('Ash', spell, { targets: table.ids('Birch'), ...values }).lines.join();

describe('a spontaneous caster', () => {
  test('maximizes: 60 at the same DC, for 6, in a full-round action', () => {
    const table = casting('sorcerer');
    withFeats(table, 'Fireball', 'maximize');
    expect(needed(table.asked)).toBe(17);
    table.roll(1);
    expect([table.lost('Birch'), spent(table)]).toEqual([60, 6]);
    expect(table.log.join()).toContain('a full-round action');
  });

  test('empowers: half as much again', () => {
    const table = casting('sorcerer');
    withFeats(table, 'Fireball', 'empower');
    table.roll(1);
    table.total(35);
    expect([table.lost('Birch'), spent(table)]).toEqual([52, 5]);
  });

  test('heightens: the DC follows the level', () => {
    const table = casting('sorcerer');
    table.cast('Ash', 'Fireball', ['Birch'], { heightenedBy: 2 });
    expect([needed(table.asked), spent(table)]).toEqual([19, 5]);
  });

  test('extends: haste lasts 28 rounds', () => {
    const table = casting('sorcerer');
    withFeats(table, 'Haste', 'extend');
    expect(table.world.effectsOn(table.id('Birch'))[0].end.roundsLeft).toBe(28);
  });

  test('extends: the 5 rounds of an acid arrow become 10', () => {
    const table = casting('sorcerer');
    withFeats(table, 'Acid arrow', 'extend');
    table.roll(19);
    for (let turn = 0; turn < 30; turn += 1) {
      if (table.open) table.roll([1, 1]);
      table.next();
    }
    expect(table.lost('Birch')).toBe(10 * 2);
  });

  test('quickens: the standard action is still there', () => {
    const table = casting('sorcerer');
    withFeats(table, 'Haste', 'quicken');
    expect([spent(table), table.offer('Ash', 'Fireball').blocked]).toEqual([7, null]);
    expect(table.log.join()).not.toContain('full-round');
  });

  test('takes a round longer over a spell of one round', () => {
    const table = casting('sorcerer');
    withFeats(table, 'Sleep', 'still');
    expect(table.lastLines).toContain('It lands in 2 rounds');
  });

  test('sees what Enlarge and Widen do', () => {
    const line = lineFor(casting('sorcerer'), 'Fireball', { metamagic: ['enlarge', 'widen'] });
    expect(line).toMatch(
      /^Enlarged and widened: 7 Mana · a full-round action · 1920 ft · a 40-ft burst/,
    );
  });

  test('casts while silenced only with Silent', () => {
    const table = casting('sorcerer');
    table.afflict('Ash', 'Silenced');
    expect(() => withFeats(table, 'Haste')).toThrow('Silenced');
    withFeats(table, 'Haste', 'silent');
    expect(table.effects('Birch')).toEqual(['Haste']);
  });

  test('cannot go past the highest level', () => {
    const table = casting('sorcerer');
    expect(() => withFeats(table, 'Fireball', 'maximize', 'quicken')).toThrow(
      'it is a level 10 spell',
    );
    expect(lineFor(table, 'Fireball', { metamagic: ['maximize', 'quicken'] })).toContain(
      'it is a level 10 spell',
    );
  });
});

test('a wizard picks feats when preparing, pays then, and is not slowed', () => {
  const table = casting('wizard');
  const spell = table.spellId('Ash', 'Fireball');
  table.act('Ash', 'Prepare spells', {
    [spell]: 1,
    metamagic: [{ spell, metamagic: ['maximize'] }],
  });
  expect(spent(table, 'wizard')).toBe(3 + 6);
  const { options } = table.offer('Ash', 'Fireball').fields.find(({ key }) => key === 'payment');
  expect(options.map(({ label }) => label)).toEqual(['1 prepared', '1 prepared, maximized']);

  table.cast('Ash', 'Fireball', ['Birch'], { payment: options[1].id });
  table.roll(1);
  expect(table.lost('Birch')).toBe(60);
  expect(table.log.join()).not.toContain('full-round');

  table.run({ type: 'endFight' });
  while (table.question) table.cancel();
  table.run({ type: 'rest' });
  table.act('Ash', 'Prepare the same spells');
  expect(spent(table, 'wizard')).toBe(9);
});

describe('a stat block', () => {
  const magister = () => {
    const { values, spells } = planFor(misread('metamagic.txt')).entries[0];
    return arena({ ...values, name: 'Ash' }, {}, { spells });
  };

  test('keeps each variant beside the plain spell', () => {
    const table = magister();
    expect(table.world.sheet(table.id('Ash')).spells.map(({ name }) => name)).toEqual([
      'Maximized fireball',
      'Empowered lightning bolt',
      'Quickened magic missile',
      'Fireball',
      'Magic missile',
    ]);
  });

  test.each([
    ['Maximized fireball', 6],
    ['Fireball', 3],
  ])('%s is DC 19, and costs %i', (name, cost) => {
    const table = magister();
    table.cast('Ash', name, ['Birch']);
    expect([needed(table.asked), spent(table, 'wizard')]).toEqual([19, cost]);
    table.roll(1);
    expect(table.question ? table.amounts : table.lost('Birch')).toEqual(
      cost === 6 ? 60 : ['10d6'],
    );
  });
});
