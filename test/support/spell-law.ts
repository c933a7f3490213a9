import { Table } from './table';

export const CHARM = {
  name: 'Charm',
  level: 2,
  kind: 'base',
  list: 'Minds',
  length: 1,
  perLevel: true,
};
export const BOLT = { name: 'Bolt', level: 2, kind: 'elemental', element: 'fire' };
export const GLOW = {
  name: 'Glow',
  level: 2,
  kind: 'utility',
  self: true,
  length: 1,
  perLevel: true,
};
export const BLINK = { ...GLOW, name: 'Blink', instantaneous: true };

/** Mage (level 10, Essence, 40 PP, no skills) is up, then Foe (level 5). */
export function barrow(spells = [GLOW], mage = {}, foe = {}) {
  const table = new Table('spell-law');
  table.add('Mage', { side: 'party', maxHp: 60, level: 10, pp: 40, ...mage }, spells);
  table.add('Foe', { maxHp: 60, level: 5, ...foe });
  table.start({ Mage: 20, Foe: 10 });
  return table;
}

/** The faces of an open-ended d100 that comes to this. No dice make 5 or 96. */
function facesFor(sum) {
  const upward = (left) =>
    left <= 95 ? [left] : [Math.min(100, left - 1), ...upward(left - Math.min(100, left - 1))];
  return sum <= 5 ? [5, ...upward(5 - sum)] : upward(sum);
}

/** Answers the open roll with dice that make this total, modifiers included. */
export function rollTotal(table, total) {
  const bonus = table.asked.modifiers.reduce(
    (sum, { value, ignored }) => sum + (ignored ? 0 : value),
    0,
  );
  table.roll(facesFor(total - bonus));
}

/** Mage has fumbled, and has to roll on the failure table with nothing added. */
export function facingFailure(realm = 'essence', spell = GLOW) {
  const table = barrow([spell], { realm });
  table.cast('Mage', spell.name, spell.self ? [] : ['Foe']);
  table.roll(1);
  return table;
}

/** Foe, whose channeling is 10 against Mage's level of 10, is rolling to parry a Charm. */
export function parrying(foe = {}, ppLeft = 9) {
  const table = barrow([CHARM], {}, { channeling: 10, pp: 10, ...foe });
  table.act('Foe', 'Edit numbers', { ppSpent: ppLeft });
  table.cast('Mage', 'Charm', ['Foe']);
  table.roll(50);
  table.choose('Parry');
  return table;
}

function withFoeDead(table) {
  table.add('Other', { maxHp: 60, level: 5 });
  table.answer();
  table.afflict('Foe', 'dead');
  table.next();
  while (!table.question) table.next();
  return table;
}

/** Mage has reached the last of a Bolt's two rounds, but Foe, its target, has died. Other lives. */
export function readyAtNobody(said = {}) {
  const table = barrow([{ ...BOLT, level: 6 }]);
  table.cast('Mage', BOLT.name, ['Foe'], said);
  return withFoeDead(table);
}

/** The same, with a Charm that the failure table put off for a round. */
export function lateAtNobody() {
  const table = facingFailure('essence', CHARM);
  rollTotal(table, 20);
  return withFoeDead(table);
}
