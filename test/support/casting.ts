import { formulaText } from '../../shared/kernel/dice/notation';
import { sumOf } from '../../shared/kernel/dice/roll';
import { sorcerer } from './edrilia';
import { Table } from './table';

/**
 * Casts an Edrilia spell at a target that is 200 hit points down, with every die of the spell
 * showing 1. Gives what was rolled for it, and the change in the target's hit points.
 */
export function castAt(spell, casterLevel, { saves = false } = {}) {
  const table = new Table('edrilia');
  const classes = [{ class: 'sorcerer', level: 20, ability: 18, casterLevel }];
  table.add('Caster', sorcerer(20, { classes }), [spell]);
  table.add('Target', { maxHp: 500 });
  table.hurt(200, 'Target');
  table.start({ Caster: 20, Target: 10 });
  table.cast('Caster', spell.name, ['Target']);

  let formula = null;
  while (table.question) {
    const { dice, modifiers } = table.asked;
    const isSave = dice[0]?.sides === 20;
    if (!isSave) formula = formulaText({ dice, bonus: sumOf(modifiers) });
    if (isSave && saves) table.roll(20);
    else table.answer();
  }
  return { table, formula, change: table.hp('Target') - 300 };
}
