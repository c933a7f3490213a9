import { routinesOf, routineText } from '../../shared/features/attacks/routines';
import { starterSpell } from '../../shared/games/edrilia/content/starters/spell-lookup';
import { speedOf } from '../../shared/games/edrilia/sheet/speed';
import { armorClassOf } from '../../shared/games/edrilia/sheet/stance';
import { arena } from './combat';

/** Ash has these spells at will, at caster level 12. A DC is 10 + the spell's level. */
export function knowing(names, ash = {}, birch = {}) {
  const spells = names.map((name) => ({ ...starterSpell(name), class: 'innate' }));
  return arena({ innateLevel: 12, ...ash }, birch, { spells });
}

/** Ash casts it on Ash, makes these choices, and is up again a round later. */
export function takes(table, spell, ...choices) {
  const isPersonal = starterSpell(spell).range === 'personal';
  table.cast('Ash', spell, isPersonal ? undefined : ['Ash']);
  for (const label of choices) table.choose(label);
  table.next(2);
  return table;
}

export const under = (spell, ash, ...choices) => takes(knowing([spell], ash), spell, ...choices);

/** Reads a rule's figure for Ash. */
export const ofAsh = (table, rule, ...more) => rule(table.world, table.id('Ash'), ...more);

export const acOf = (table, touch = false) => ofAsh(table, armorClassOf, { touch }).total;

export const speedNow = (table) => ofAsh(table, speedOf).total;

/** Ash's first routine, with its numbers as they stand. */
export function attackLine(table) {
  const [first] = ofAsh(table, routinesOf);
  return first ? ofAsh(table, routineText, first).replaceAll('−', '-') : null;
}
