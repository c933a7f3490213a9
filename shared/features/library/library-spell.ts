import { valuesSchema, type Values } from '../../kernel/forms/field';
import type { Entry } from '../../kernel/model/entry';
import type { Offer } from '../../kernel/rules/offer';
import type { World } from '../../kernel/rules/world';
import { spellFinder } from './catalogue';

// Rules cannot read the GM's library, so the spell that a form's `name` names travels with its values.

export const LIBRARY_SPELL = 'librarySpell';
const UNNAMED = { lines: ['Type a name to look it up in the library'], forecasts: [] };

/** For the request handlers. The library is read only if the form has a name in it. */
export function withLibrarySpell(values: Values, library: () => Iterable<Entry>): Values {
  if (typeof values.name !== 'string') return values;
  return { ...values, [LIBRARY_SPELL]: spellFinder(library())(values.name) ?? null };
}

/** Where nobody has looked it up, as in a sample's script, the starters are the library. */
function librarySpellIn(world: World, values: Values): Values | null {
  const answered =
    LIBRARY_SPELL in values ? values : withLibrarySpell(values, () => world.ruleset.starters);
  return valuesSchema.safeParse(answered[LIBRARY_SPELL]).data ?? null;
}

/** An offer that depends on the library's spell of the name typed. Null is that there is none. */
export function consultingLibrary(world: World, offerFor: (found: Values | null) => Offer): Offer {
  const given = (values: Values): Offer => offerFor(librarySpellIn(world, values));
  return {
    ...offerFor(null),
    preview: (values) => (values.name ? given(values).preview?.(values) : null) ?? UNNAMED,
    perform: (values, table, forced) => given(values).perform(values, table, forced),
  };
}
