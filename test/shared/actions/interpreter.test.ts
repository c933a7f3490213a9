import { describe, expect, test } from 'vitest';
import { branch, dice, hurt, knowing, on, save } from '../../support/actions';
import { rivals, SPELLS } from '../../support/edrilia';
import { restart } from '../../support/files';

const stunned = {
  kind: 'effect',
  conditions: ['stunned'],
  lasts: { length: [{ points: 1 }], unit: 'rounds' },
};
const SOUND_BURST = [on([hurt(dice(1, 8)), save('fortitude', branch('fail', stunned))])];

test('nodes run in the order written, and an area rolls once for all', () => {
  const table = knowing(SOUND_BURST);
  table.cast('Ilse', 'Hex', ['Ash', 'Birch']);
  table.roll(5);
  expect([table.hp('Ash'), table.hp('Birch'), table.asked.scale.target]).toEqual([25, 25, 'DC 16']);
  table.roll(16, 15);
  expect([table.effects('Ash'), table.effects('Birch')]).toEqual([[], ['Hex']]);
});

test('each outcome of a check can have a branch of its own', () => {
  const table = knowing([
    on([
      save('will', branch('fail', hurt([{ points: 9 }])), branch('pass', hurt([{ points: 2 }]))),
    ]),
  ]);
  table.cast('Ilse', 'Hex', ['Ash', 'Birch']);
  table.roll(20, 1);
  expect([table.hp('Ash'), table.hp('Birch')]).toEqual([28, 21]);
});

test('cancelling waives the rest of its own part of the action, and no other', () => {
  const table = knowing([...SOUND_BURST, { kind: 'manual', text: 'Glass shatters.' }]);
  table.cast('Ilse', 'Hex', ['Ash']);
  expect(table.question.cancelLabel).toBe('Waive it and its effect');
  table.cancel();
  expect([table.title, table.hp('Ash'), table.log.at(-1)]).toEqual([null, 30, 'Glass shatters.']);
});

test('a waiting question holds its own tree, through a restart', () => {
  const table = knowing(SOUND_BURST);
  table.cast('Ilse', 'Hex', ['Ash']);
  restart(table);
  expect(table.open.reply).toMatchObject({
    name: 'action',
    data: { action: table.world.sheet(table.id('Ilse')).spells[0].action },
  });
  table.roll(5);
  table.roll(1);
  expect([table.hp('Ash'), table.effects('Ash')]).toEqual([25, ['Hex']]);
});

test('the odds of a spell are read from its tree', () => {
  const touch = {
    kind: 'check',
    check: 'edrilia.touch',
    branches: [branch('pass', save('will', branch('fail', stunned)))],
  };
  const table = knowing([on([touch])]);
  const offer = table.ruleset
    .offers(table.world, table.id('Ilse'))
    .find(({ label }) => label === 'Hex');
  const [{ odds }] = offer.preview({ targets: table.ids('Ash') }).forecasts;
  // A 10 hits touch AC 10, and a 16 meets DC 16.
  const chances = Object.fromEntries(odds.map(({ id, chance }) => [id, Number(chance.toFixed(6))]));
  expect(chances).toEqual({ miss: 0.45, saves: 0.1375, affected: 0.4125 });
});

describe('the road of damage', () => {
  test('names the share, and what temporary hit points took', () => {
    const table = rivals([SPELLS.fireball]);
    table.harm('temporary', 4, 'Guard');
    table.cast('Ilse', 'Fireball', ['Guard']);
    table.roll(20);
    table.total(21);
    expect(table.entries.at(-1)).toMatchObject({
      text: 'Guard takes 10 damage from Fireball (half).',
      detail: '4 from temporary hit points',
    });
    expect(table.hp('Guard')).toBe(24);
  });
});
