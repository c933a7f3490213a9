import { expect, test } from 'vitest';
import { starterSpell } from '../../../../../shared/games/edrilia/content/starters/spell-lookup';
import { holding, reportOn } from '../../../../support/book';
import { casters } from '../../../../support/two-casters';

test.each([
  ['True strike', 1, { bonuses: [{ stat: 'attack', type: 'insight', value: 20 }] }],
  ['Identify', 4, { rounds: 12 }],
  ['Detect thoughts', 3, { save: 'will', rounds: 30, area: { shape: 'cone', feet: 60 } }],
  ['Locate object', 5, { rangeFeet: 600, area: null }],
  ['Greater scrying', 13, { save: 'will', rounds: 7800 }],
  ['Vision', 13, { conditions: ['fatigued'] }],
])('%s at level %i', (name, level, figures) => {
  expect(reportOn(name, level)).toMatchObject(figures);
});

test.each([
  ['Augury', 3, 'up to 73'],
  ['Divination', 25, 'up to 90'],
  ['Find traps', 7, '+3 insight'],
  ['Prying eyes', 20, 'Perception +15'],
  ['Greater prying eyes', 20, 'Perception +20'],
])('%s at level %i tells the GM “%s”', (name, level, words) => {
  expect(reportOn(name, level).leftToGm.join()).toContain(words);
});

test('true strike lasts to the end of the caster’s next turn', () => {
  const table = holding('True strike', 1);
  table.cast('Ash', 'True strike');
  table.next(2);
  expect(table.effects('Ash')).toEqual(['True strike']);
  table.next();
  expect(table.effects('Ash')).toEqual([]);
});

test('true strike is spent by the attack that it helps', () => {
  const table = holding('True strike', 1);
  table.run({
    type: 'saveSpell',
    id: table.id('Ash'),
    values: { ...starterSpell('Acid splash'), class: 'innate' },
  });
  table.cast('Ash', 'True strike');
  table.next(2);
  table.cast('Ash', 'Acid splash', ['Birch']);
  expect(table.bonuses).toEqual([20]);
  table.roll(2);
  table.roll(1);
  expect(table.effects('Ash')).toEqual([]);
});

test('a detection is timed on its caster', () => {
  const table = holding('Detect evil', 1);
  table.cast('Ash', 'Detect evil', ['Birch']);
  expect([table.effects('Ash'), table.effects('Birch')]).toEqual([
    ['Concentrating on Detect evil', 'Detect evil'],
    [],
  ]);
});

test.each([
  [1, true],
  [20, false],
])('detect thoughts after a save of %i', (face, isRead) => {
  const table = holding('Detect thoughts', 3);
  table.cast('Ash', 'Detect thoughts', ['Birch']);
  table.roll(face);
  expect(table.log.join().includes('whoever failed the save')).toBe(isRead);
  expect(table.effects('Ash')).toContain('Detect thoughts');
});

test('status takes one creature for three levels', () => {
  const table = holding('Status', 5, {}, { Cedar: {} });
  expect(() => table.cast('Ash', 'Status', ['Birch', 'Cedar'])).toThrow('takes one creature');
  table.cast('Ash', 'Status', ['Birch']);
  expect([table.effects('Birch'), table.effects('Cedar')]).toEqual([['Status'], []]);
});

test.each([
  ['Ash', 'On the caster', 2],
  ['Birch', 'On another', 0],
])('foresight cast on %s', (name, label, count) => {
  const table = holding('Foresight', 17);
  table.cast('Ash', 'Foresight', [name]);
  table.choose(label);
  expect(table.world.effectsOn(table.id(name))[0].bonuses).toHaveLength(count);
});

test('guidance adds 1 to one roll', () => {
  const table = casters([1, 'Guidance'], [1, 'Bane']);
  table.cast('Ash', 'Guidance', ['Ash']);
  table.next();
  table.cast('Birch', 'Bane', ['Ash']);
  expect(table.bonuses).toEqual([1]);
  table.roll(20);
  expect(table.effects('Ash')).toEqual([]);
});

test.each([
  ['Detect evil', 'LG', 5, { creatureType: 'CE Large outsider', hitDice: '11d10' }, true],
  ['Detect evil', 'LG', 6, { creatureType: 'CE Large outsider', hitDice: '11d10' }, false],
  ['Detect evil', 'LN', 5, { creatureType: 'CE Large outsider', hitDice: '11d10' }, false],
  ['Detect evil', 'LG', 5, { creatureType: 'CE Large undead', hitDice: '20d8' }, false],
  ['Detect undead', 'LG', 5, { creatureType: 'CE Large undead', hitDice: '11d8' }, true],
  ['Detect thoughts', 'N', 5, { intelligence: 26 }, true],
  ['Detect thoughts', 'N', 5, { intelligence: 25 }, false],
])(
  '%s by a %s caster of level %i, on %o, stuns in round 2: %s',
  (spell, own, level, birch, stuns) => {
    const ash = { creatureType: `${own} Medium humanoid`, characterLevel: level, intelligence: 12 };
    const table = casters([level, spell], [1], { Ash: ash, Birch: birch });
    table.cast('Ash', spell, ['Birch']);
    if (table.question) table.roll(20);
    expect(table.has('Ash', 'stunned')).toBe(false);
    table.next(2);
    expect([table.has('Ash', 'stunned'), table.effects('Ash').includes(spell)]).toEqual([
      stuns,
      !stuns,
    ]);
  },
);

test.each([
  [1, ['Greater scrying']],
  [20, []],
])('scrying weighs knowledge, link and plane, and a save of %i leaves %j', (face, effects) => {
  const table = holding('Greater scrying', 13);
  table.cast('Ash', 'Greater scrying', ['Birch']);
  table.choose('Confirm', { factor0: '2', factor1: '2', factor2: '1' });
  expect(table.bonuses).toEqual([5 - 4 + 5]);
  table.roll(face);
  expect(table.effects('Ash')).toEqual(effects);
});

test('mind blank foils scrying', () => {
  const table = casters([15, 'Mind blank'], [13, 'Greater scrying']);
  table.cast('Ash', 'Mind blank', ['Ash']);
  table.next();
  table.cast('Birch', 'Greater scrying', ['Ash']);
  expect([table.question, table.effects('Birch')]).toEqual([null, []]);
});

test('a moment of prescience waits until it is called on, and serves one roll', () => {
  const table = casters([15, 'Moment of prescience'], [1, 'Bane']);
  table.cast('Ash', 'Moment of prescience');
  table.next();
  table.act('Ash', 'Moment of prescience: Call on it');
  table.choose('An attack, manoeuvre, save or opposed check');
  table.cast('Birch', 'Bane', ['Ash']);
  expect(table.bonuses).toEqual([15]);
  table.roll(2);
  expect(table.effects('Ash')).toEqual([]);
});
