import type { Values } from '../../kernel/forms/field';
import { entryKey, nameOf, spellEntry, type Entry } from '../../kernel/model/entry';
import { refuse } from '../../kernel/refusal';
import { MAX_SPELLS } from '../sheets/sheets';
import { spellKey, type LibraryRuleset } from './catalogue';
import { libraryIndex } from './rows';
import type { SpellListView } from './views';

/** A combatant or a library creature. Only the names of its spells are read. */
export type Recipient = Pick<Entry, 'values' | 'spells'>;

export function fitted({ catalogue }: LibraryRuleset, spell: Entry, to: Recipient): Values {
  return catalogue.fitSpell?.(spell.values, to.values) ?? spell.values;
}

function knownBy({ spells }: Recipient): (spell: Entry) => boolean {
  const known = new Set(spells.map((values) => spellKey(nameOf({ values }))));
  return (spell) => known.has(spellKey(nameOf(spell)));
}

/** Parts the spells into those that the sheet lacks, as it would have them, and the names of the rest. */
export function spellsToGive(
  ruleset: LibraryRuleset,
  spells: readonly Entry[],
  to: Recipient,
): { fresh: Values[]; skipped: string[] } {
  if (spells.some(({ kind }) => kind !== 'spell')) refuse('invalid', 'Only spells can be given.');
  const isKnown = knownBy(to);
  const fresh = spells.filter((spell) => !isKnown(spell));
  const excess = to.spells.length + fresh.length - MAX_SPELLS;
  if (excess > 0)
    refuse('unavailable', `A sheet holds ${MAX_SPELLS} spells at most. Leave out ${excess}.`);
  return {
    fresh: fresh.map((spell) => fitted(ruleset, spell, to)),
    skipped: spells.filter(isKnown).map(nameOf),
  };
}

/** The library's spells as this sheet would have them, so that a cleric's list has a cleric's levels. */
export function spellListFor(
  ruleset: LibraryRuleset,
  entries: Iterable<Entry>,
  to: Recipient,
): SpellListView {
  const spells = [...entries].filter(({ kind }) => kind === 'spell');
  const { rows, filters } = libraryIndex(
    ruleset,
    spells.map((spell) => spellEntry(fitted(ruleset, spell, to))),
  );
  return { rows, filters: filters.spell, known: spells.filter(knownBy(to)).map(entryKey) };
}
