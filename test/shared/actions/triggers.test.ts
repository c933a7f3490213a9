import { expect, test } from 'vitest';
import { branch, dice, hurt, knowing, on, save } from '../../support/actions';
import { restart } from '../../support/files';

const rounds = (points, per = null) => ({ length: [{ points, per }], unit: 'rounds' });
const bearing = (effect, ...triggers) => [on([{ kind: 'effect', ...effect, branches: triggers }])];

test('a new save each turn frees one bearer at a time, at the DC of the casting', () => {
  const held = { conditions: ['paralyzed'], lasts: rounds(1, { levels: 1 }) };
  const table = knowing(
    bearing(held, { on: 'turnStarted', action: [save('will', branch('pass', { kind: 'end' }))] }),
  );
  table.cast('Ilse', 'Hex', ['Ash', 'Birch']);
  table.remove('Ilse');
  restart(table);
  expect([table.title, table.asked.label, table.asked.scale.target]).toEqual([
    'Will save against Hex',
    'Ash',
    'DC 16',
  ]);
  table.roll(16);
  table.next();
  table.roll(15);
  expect([table.effects('Ash'), table.effects('Birch')]).toEqual([[], ['Hex']]);
});

test('damage each turn grows with the caster’s level, and ends with its effect', () => {
  const burn = { on: 'turnStarted', action: [hurt([{ points: 1, per: { levels: 2 } }])] };
  const table = knowing(bearing({ lasts: rounds(2) }, burn));
  table.cast('Ilse', 'Hex', ['Ash']);
  table.next(9);
  expect([table.hp('Ash'), table.hp('Birch')]).toEqual([30 - 2 * 3, 30]);
});

test.each([
  ['a number', [{ points: 1 }]],
  ['dice that the app rolls', dice(1, 4)],
])('triggers that feed each other with %s are refused, and change nothing', (_what, amount) => {
  const table = knowing(bearing({}, { on: 'damaged', action: [hurt(amount)] }));
  table.run({ type: 'setDice', side: 'party', mode: 'auto' });
  table.cast('Ilse', 'Hex', ['Ash']);
  const { state } = table;
  expect(() => table.hurt(1, 'Ash')).toThrow('effects keep setting each other off');
  expect(table.state).toBe(state);
});

test('the limit leaves room for a blast on the largest fight', () => {
  const table = knowing([]);
  for (const side of ['party', 'foes']) table.run({ type: 'setDice', side, mode: 'auto' });
  for (let batch = 0; batch < 9; batch += 1)
    table.run({ type: 'addCombatants', values: { name: 'Rat', count: 200 } });
  const targets = table.world.living().map((id) => ({ id, share: 'save' }));
  table.run({
    type: 'harm',
    kind: 'damage',
    amount: '20',
    targets,
    save: { id: 'reflex', dc: 99, share: 'half' },
  });
  expect(table.hp('Rat 1800')).toBe(-10);
});
