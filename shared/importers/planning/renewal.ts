import { spellFinder, type LibraryRuleset, type Renewal } from '../../features/library/catalogue';
import { checkedEntry, isSame, startersOf } from '../../features/library/check';
import type { Values } from '../../kernel/forms/field';
import { creatureEntry, entryKey, nameOf, spellEntry, type Entry } from '../../kernel/model/entry';

// A creature holds copies of its spells. Renewing them makes the order of two imports not matter.

const PLAIN: Renewal = {
  ownKeys: () => [],
  spell: (_copy, fresh) => fresh,
  sheet: ({ values }) => values,
};

function isUnedited(ruleset: LibraryRuleset, copy: Values, former: Values | undefined): boolean {
  const { ownKeys } = ruleset.catalogue.renewal ?? PLAIN;
  const own = ['name', 'level', ...ownKeys(copy, former)];
  const common = (values: Values): Entry =>
    spellEntry({
      ...Object.fromEntries(Object.entries(values).filter(([key]) => !own.includes(key))),
      name: nameOf({ values: copy }),
    });
  return isSame(ruleset, checkedEntry(ruleset, common(copy)), common(former ?? {}));
}

/**
 * The GM's own creatures that take up a spell of `incoming`: those whose copy is of the spell that
 * it replaces, or of none because the library lacked it. A copy that the GM has edited stays.
 */
export function renewedCreatures(
  ruleset: LibraryRuleset,
  library: ReadonlyMap<string, Entry>,
  incoming: readonly Entry[],
): Entry[] {
  const renewal = ruleset.catalogue.renewal ?? PLAIN;
  const [findFormer, findFresh] = [spellFinder(library.values()), spellFinder(incoming)];
  const starters = startersOf(ruleset);
  return [...library.values()].flatMap((creature) => {
    if (!creature.spells.some((values) => findFresh(nameOf({ values })))) return [];
    const before = checkedEntry(ruleset, creature);
    if (isSame(ruleset, before, starters.get(entryKey(before)))) return [];

    const spells = before.spells.map((copy) => {
      const name = nameOf({ values: copy });
      const [former, fresh] = [findFormer(name), findFresh(name)];
      return fresh && isUnedited(ruleset, copy, former)
        ? renewal.spell(copy, fresh, former, before.values)
        : copy;
    });
    const withSpells = creatureEntry(before.values, spells);
    if (isSame(ruleset, before, withSpells)) return [];
    return [checkedEntry(ruleset, creatureEntry(renewal.sheet(withSpells), spells))];
  });
}
