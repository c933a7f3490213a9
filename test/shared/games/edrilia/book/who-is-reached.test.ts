import { describe, expect, test } from 'vitest';
import { chanceOf } from '../../../../../shared/kernel/odds/chances';
import { castRegardless, holding, reportOn } from '../../../../support/book';
import { casting as landing } from '../../../../support/book-casting';

describe('pyrotechnics, on a creature with spell resistance', () => {
  function casting(form) {
    const table = holding('Pyrotechnics', 5, { defences: 'SR 20' });
    table.cast('Ash', 'Pyrotechnics', ['Birch']);
    table.choose(form);
    return table;
  }

  test('has to pass it as fireworks', () => {
    expect(casting('Fireworks').title).toBe('Spell resistance against Pyrotechnics');
  });

  test('ignores it as smoke', () => {
    expect(casting('Smoke cloud').title).toBe('Fortitude save against Pyrotechnics');
  });
});

test('horrid wilting picks its targets, so a swarm takes nothing', () => {
  const table = holding('Horrid wilting', 15, { creatureType: 'N Tiny animal (swarm)' });
  table.cast('Ash', 'Horrid wilting', ['Birch']);
  expect([table.title, table.lost('Birch')]).toEqual([null, 0]);
});

test('holy sword’s circle keeps off the control of the evil', () => {
  const table = holding('Holy sword', 10);
  table.cast('Ash', 'Holy sword', ['Ash']);
  while (table.open) table.answer();
  const circle = table.details('Ash').effects.find(({ name }) => name === 'Holy sword’s circle');
  expect(circle.detail).toMatch(/summoned evil creatures cannot touch it.*control/);
});

test('a report has what a wall of fire does to whoever is in it, and not its heat further off', () => {
  expect(reportOn('Wall of fire', 9).damage).toEqual([{ dice: '2d6+9', type: 'fire', times: 1 }]);
});

test('a report leaves out a mishap, and has the book’s type of bonus', () => {
  expect(reportOn('Teleport', 10).damage).toEqual([]);
  expect(reportOn('Magic vestment', 8).bonuses).toEqual([
    { stat: 'defense', type: 'enhancement', value: 2 },
  ]);
});

describe('the odds', () => {
  function chanceOn(name, hitDice) {
    const table = holding(name, 5, { hitDice });
    const [{ odds }] = table.preview('Ash', name, { targets: table.ids('Birch') }).forecasts;
    return chanceOf(odds, 'affected');
  }

  test('of sleep are none past 4 Hit Dice', () => {
    expect(chanceOn('Sleep', '4d8')).toBeCloseTo(0.5);
    expect(chanceOn('Sleep', '5d8')).toBe(0);
  });

  // 2d4 makes 5 in 10 ways of 16. Will +2 in a fight fails DC 11 on 8 faces of 20.
  test('of hypnotism count its roll for Hit Dice', () => {
    expect(chanceOn('Hypnotism', '5d8')).toBeCloseTo((10 / 16) * (8 / 20));
  });

  test('of an attack say that a sanctuary comes first', () => {
    const table = holding('Sanctuary', 5, { melee: 'club +4 (1d6)' });
    table.cast('Ash', 'Sanctuary', ['Ash']);
    table.next();
    const { lines } = table.preview('Birch', 'Club', { target: table.id('Ash') });
    expect(lines.join()).toContain('A ward has to be passed first');
  });
});

describe.each(['undead', 'construct'])(
  'a Fortitude save that no object could be asked for',
  (type) => {
    test.each([
      'Flare',
      'Ray of enfeeblement',
      'Baleful polymorph',
      'Temporal stasis',
      'Implosion',
      'Storm of vengeance',
    ])(`spares the ${type} from %s`, (name) => {
      const table = landing(name, 17, ['Birch'], { creatureType: `N Medium ${type}` });
      expect([table.question, table.effects('Birch'), table.lost('Birch')]).toEqual([null, [], 0]);
    });
  },
);

test.each([
  'Acid splash',
  'Acid arrow',
  'Bestow curse',
  'Contagion',
  'Dimensional anchor',
  'Ghoul touch',
  'Harm',
  'Inflict light wounds',
  'Irresistible dance',
  'Poison',
  'Slay living',
  'Touch of fatigue',
  'Touch of idiocy',
  'Vampiric touch',
])('%s makes one attack, however many are picked', (name) => {
  const table = holding(name, 11, {}, { Cedar: {} });
  castRegardless(table, name, ['Birch', 'Cedar']);
  expect(table.question.rolls).toHaveLength(1);
  expect(table.log).toContain(`${name} takes one creature, which leaves out Cedar.`);
});

test.each([
  'Aid',
  'Barkskin',
  "Bull's strength",
  'Invisibility',
  'Levitate',
  'Mage armor',
  'Mind blank',
  'Protection from evil',
  'Shield of faith',
  'Stoneskin',
])('%s helps one creature, however many are picked', (name) => {
  const table = holding(name, 15, {}, { Cedar: {} });
  castRegardless(table, name, ['Birch', 'Cedar']);
  while (table.open) table.answer();
  expect([table.effects('Birch').length, table.effects('Cedar').length]).toEqual([1, 0]);
});

test.each([
  ['Cure light wounds', 1],
  ['Heal', 1],
  ['Mass cure light wounds', 2],
])('%s heals %i of two who are picked', (name, healed) => {
  const table = holding(name, 11, {}, { Cedar: {} });
  const names = ['Birch', 'Cedar'];
  table.hurt(1, ...names);
  castRegardless(table, name, names);
  while (table.open) table.answer();
  expect(names.filter((each) => table.lost(each) === 0)).toEqual(names.slice(0, healed));
});
