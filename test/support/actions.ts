import { sorcerer } from './edrilia';
import { Table } from './table';

// Trees as a file would hold them, with the defaults left out.

export const dice = (count, sides, more = {}) => [{ dice: [{ count, sides }], ...more }];
export const on = (action) => ({ kind: 'targets', branches: [{ action }] });
export const hurt = (amount) => ({ kind: 'damage', amount });
export const save = (id, ...branches) => ({
  kind: 'check',
  check: 'save',
  terms: { save: id },
  branches,
});
export const branch = (outcome, ...action) => ({ on: { [outcome]: 'full' }, action });

/** Ilse (caster level 7, DC 14 + the spell's level) knows one spell with this tree, and is up. */
export function knowing(action, rollDie) {
  const table = new Table('edrilia', rollDie);
  table.add('Ilse', sorcerer(7, { side: 'party' }), [{ name: 'Hex', level: 2, action }]);
  for (const name of ['Ash', 'Birch']) table.add(name, { maxHp: 30 });
  table.start({ Ilse: 20, Ash: 15, Birch: 10 });
  return table;
}
