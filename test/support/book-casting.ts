import { holding } from './book';

/** Ash has cast the spell. One that takes a round has landed, and Ash is up again. */
export function casting(name, casterLevel, targets, birch = {}, more = {}) {
  const table = holding(name, casterLevel, birch, more);
  table.cast('Ash', name, targets);
  const isUnderWay = () =>
    !table.question && !table.log.some((line) => line.endsWith(`${name} lands.`));
  for (let turn = 0; turn < table.order.length && isUnderWay(); turn += 1) table.next();
  return table;
}

/** The bonuses in a report, as "defense deflection 2". */
export function bonusLines({ bonuses }) {
  return bonuses.map(({ stat, type, value }) => `${stat} ${type} ${value}`);
}
