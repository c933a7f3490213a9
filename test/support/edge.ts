import { Table } from './table';

export const LANCE = { name: 'Lance', level: 5, delivery: 'directed', amount: '2d6' };
export const DART = { name: 'Dart', level: 1, delivery: 'directed', amount: '1d6' };
export const WARD = { name: 'Ward', level: 2, delivery: 'self', length: 10 };
export const HEX = { name: 'Hex', level: 2, delivery: 'indirect', length: 3, scalable: true };

/** Mage (spell attack +8, Discipline +6, 5 Magic) is up, then Brute (Defense 16, Intelligence 11). */
export function bridge(spells = [LANCE], mage = {}, houseRules = {}) {
  const table = new Table('adventures-edge');
  table.houseRules(houseRules);
  const stats = { casterLevel: 6, intelligence: 22, magic: 5, spellAttack: 8, discipline: 6 };
  table.add('Mage', { side: 'party', maxHp: 20, ...stats, ...mage }, spells);
  table.add('Brute', { maxHp: 40, defense: 16, intelligence: 11 });
  table.start({ Mage: 20, Brute: 10 });
  return table;
}

/** Mage was struck one action into a spell, failed the check, and has to roll a mishap. */
export function facingMishap(spell = LANCE) {
  const table = bridge([spell]);
  table.cast('Mage', spell.name, ['Brute']);
  table.hurt(0, 'Mage');
  table.next(2);
  table.roll(1);
  return table;
}
