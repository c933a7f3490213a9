import { nameOf, type Entry } from '../../kernel/model/entry';
import { comparable } from '../../kernel/text';

// Bestiaries file a creature under its family, as "Archon, Hound". People say "hound archon".

/** The ways to type a name, in comparable form. The first is the name as it is stored. */
export function spellingsOf(name: string): string[] {
  const stored = comparable(name);
  if (!stored.includes(',')) return [stored];
  const parts = stored.split(/ ?, ?/).filter(Boolean);
  return [stored, parts.toReversed().join(' '), parts.join(' ')];
}

/** A name as it is stored comes before another that only turns round to the same words. */
export function creatureFinder(entries: Iterable<Entry>): (name: string) => Entry | undefined {
  const [stored, turned] = [new Map<string, Entry>(), new Map<string, Entry>()];
  for (const entry of entries) {
    if (entry.kind !== 'creature') continue;
    for (const [index, spelling] of spellingsOf(nameOf(entry)).entries())
      (index === 0 ? stored : turned).set(spelling, entry);
  }
  return (name) =>
    spellingsOf(name)
      .map((spelling) => stored.get(spelling) ?? turned.get(spelling))
      .find((entry) => entry !== undefined);
}
