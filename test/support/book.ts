import { gameOf } from '../../shared/app/registry';
import { readSpell } from '../../shared/features/sheets/sheets';
import { spellReport } from '../../shared/games/edrilia/content/library/spell-report';
import { starterSpell } from '../../shared/games/edrilia/content/starters/spell-lookup';
import { arena } from './combat';

export const EDRILIA = gameOf('edrilia').ruleset;

/** What `spellclock spell` says of a starter. */
export function reportOf(values, casterLevel = 10) {
  return spellReport(EDRILIA, readSpell(EDRILIA, values), casterLevel);
}

export function reportOn(name, casterLevel) {
  return reportOf(starterSpell(name), casterLevel);
}

/** Ash is up, and has the spell at will. Its DC is 10 + its level. */
export function holding(name, casterLevel, birch = {}, more = {}) {
  const spells = [{ ...starterSpell(name), class: 'innate' }];
  return arena({ innateLevel: casterLevel }, birch, { spells, more });
}

/** Ash is allowed to cast out of turn, which is not refused for having too many targets. */
export function castRegardless(table, name, targets) {
  table.next();
  table.act('Ash', name, { targets: table.ids(...targets) }, true);
}
