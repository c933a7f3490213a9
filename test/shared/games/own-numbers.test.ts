import { describe, expect, test } from 'vitest';
import { stepFormsOf } from '../../../shared/actions/editing/step-forms';
import { branch, dice, hurt, on, save } from '../../support/actions';
import { bridge } from '../../support/edge';
import { barrow, BOLT, CHARM } from '../../support/spell-law';
import { needed, Table } from '../../support/table';

function casting(game, spell, caster = {}) {
  const table = new Table(game);
  table.add('Mage', { side: 'party', maxHp: 20, ...caster }, [{ name: 'Hex', ...spell }]);
  table.add('Foe', { maxHp: 40 });
  return table;
}

const figure = (table, name, wanted) =>
  table.details(name).figures.find(({ label }) => label === wanted).value;

describe.each([
  ['adventures-edge', 'luck', {}, 19],
  ['spell-law', 'quickness', { pp: 9 }, 50],
  ['adventum', 'attribute', {}, 19],
])('%s', (game, saveId, caster, face) => {
  const step = save(saveId, branch('fail', hurt(dice(1, 6))));

  test('a save in a spell’s steps is rolled against the number in that step', () => {
    const action = [on([{ ...step, terms: { save: saveId, dc: 13 } }])];
    const table = casting(game, { action }, caster);
    table.cast('Mage', 'Hex', ['Foe']);
    table.roll(face);
    expect(needed(table.asked)).toBe(13);
  });

  test('a save with no number is refused', () => {
    expect(() => casting(game, { action: [on([step])] })).toThrow(/needs its own D[CL]/);
  });

  test('a summons under “Targets” comes when the spell is cast on nobody', () => {
    const lists = [{ count: dice(1, 2), names: ['Goblin'] }];
    const table = casting(game, { action: [on([{ kind: 'summon', lists }])] }, caster);
    table.cast('Mage', 'Hex');
    table.roll(face);
    expect(table.title).toBe('What does Hex bring?');
  });

  test('disturbing a caster is a step only where a blow can cost a spell', () => {
    const ids = stepFormsOf(casting(game, {}).ruleset).map(({ id }) => id);
    expect(ids.includes('disturb')).toBe(game === 'adventures-edge');
  });

  test('downtime says that a rest heals no wounds, to the wounded alone', () => {
    const table = casting(game, {});
    expect(table.details('Mage').downtime.join()).not.toContain('heals no wounds');
    table.hurt(5, 'Mage');
    expect(table.details('Mage').downtime.join()).toContain('heals no wounds');
  });
});

test.each([
  ['adventures-edge', 'wounds'],
  ['spell-law', 'injury'],
])('downtime in %s says where to clear the penalty for wounds', (game, counter) => {
  const table = casting(game, {});
  expect(table.details('Mage').downtime.join()).not.toContain('Edit numbers');
  table.act('Mage', 'Edit numbers', { [counter]: 2 });
  expect(table.details('Mage').downtime.join()).toContain('Edit numbers, on the Party screen');
});

test('Adventum’s steps grow with the caster level on the sheet', () => {
  const action = [on([hurt(dice(1, 6, { per: { levels: 1 } }))])];
  const table = casting('adventum', { action }, { duelLevel: 4 });
  table.cast('Mage', 'Hex', ['Foe']);
  table.roll(19);
  expect(table.asked.dice).toEqual([{ count: 4, sides: 6 }]);
});

test('only a quirk that rolls dice shows them', () => {
  const quirks = [
    { label: 'Second target', does: 'second' },
    { label: 'Burn', does: 'burn', dice: '1d6' },
  ];
  expect(casting('adventum', { quirks }).offer('Mage', 'Hex').detail).toBe(
    'Touch · quirk: Second target · quirk: Burn 1d6',
  );
});

test('a sheet shows the spell attack that would be rolled', () => {
  const edge = bridge();
  edge.afflict('Mage', 'Drum', { bonuses: [{ stat: 'attack', value: 2, type: 'untyped' }] });
  expect(figure(edge, 'Mage', 'Spell')).toBe('+10');
  const law = barrow([], { baseSpell: 10, directedSpell: 50 });
  law.afflict('Mage', 'Hymn', { bonuses: [{ stat: 'actions', value: 15, type: 'untyped' }] });
  expect(['Base', 'Directed'].map((label) => figure(law, 'Mage', label))).toEqual(['+25', '+65']);
});

test('Spell Law names the armour type that a result is looked up against', () => {
  const table = barrow([BOLT], {}, { armourType: 11 });
  expect(table.details('Foe').subtitle).toContain('type 11');
  table.cast('Mage', 'Bolt', ['Foe']);
  table.roll(50);
  expect(table.question.hint).toContain('against armour type 11');
});

test('a Spell Law spell’s button says what it does', () => {
  const table = barrow([{ ...CHARM, condition: 'silenced' }]);
  expect(table.offer('Mage', 'Charm').detail).toContain('silenced, 1 round per level');
});
