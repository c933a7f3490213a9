import type { LibraryRuleset } from '../../features/library/catalogue';
import { entryRows } from '../../features/library/rows';
import type { PreviewRow } from '../../features/library/views';
import { readAbilities } from '../../features/records/ability-line';
import { commonSheetForm, commonSpellForm, readSpell } from '../../features/sheets/sheets';
import type { Values } from '../../kernel/forms/field';
import { type Entry, nameOf } from '../../kernel/model/entry';
import { counted, signed } from '../../kernel/text';

/** Enough of a creature's numbers to see that it was read right. */
function figuresOf({ catalogue, sheetForm }: LibraryRuleset, { values, spells }: Entry): string[] {
  const defense = sheetForm.fields.find(({ key }) => key === catalogue.defenseKey);
  const { maxHp, hitDice, initiativeBonus } = commonSheetForm.read(values);
  return [
    `${maxHp} hp${hitDice && ` (${hitDice})`}`,
    `${defense?.label} ${String(values[catalogue.defenseKey] ?? defense?.initial)}`,
    `initiative ${signed(initiativeBonus)}`,
    ...(catalogue.casterWords?.(values) ?? []),
    spells.length > 0 ? counted(spells.length, 'spell') : '',
  ];
}

/** A line for a spell, or one for each of a creature's, as it will be cast. */
export function castLines(ruleset: LibraryRuleset, { kind, values, spells }: Entry): string[] {
  const castWords = (spell: Values, sheet?: Values): string =>
    ruleset.catalogue.castWords(ruleset, { id: '', ...readSpell(ruleset, spell) }, sheet);
  if (kind === 'spell') return [castWords(values)];
  const [lowest, highest] = ruleset.spellLevels;
  return spells.map((spell) => {
    const level = lowest < highest ? ` (level ${commonSpellForm(ruleset).read(spell).level})` : '';
    return `${nameOf({ values: spell })}${level}: ${castWords(spell, values)}`;
  });
}

/** A line for each of a creature's routines, its defences and its abilities. */
export function fightLines({ sheetForm }: LibraryRuleset, { kind, values }: Entry): string[] {
  if (kind === 'spell') return [];
  const { melee, ranged, defences, abilities } = sheetForm.read(values);
  const names = readAbilities(String(abilities)).map(({ name }) => name);
  return Object.entries({
    Melee: melee,
    Ranged: ranged,
    Defences: defences,
    Abilities: names.join(', '),
  })
    .filter(([, text]) => text)
    .map(([label, text]) => `${label}: ${String(text)}`);
}

export function previewRows(
  ruleset: LibraryRuleset,
  entries: readonly Entry[],
  standingOf: (key: string) => PreviewRow['standing'],
): PreviewRow[] {
  return entryRows(ruleset, entries).map(({ key, kind, name, detail }, index) => {
    const standing = standingOf(key);
    const entry = standing === 'deleted' ? undefined : entries[index];
    const figures = entry?.kind === 'creature' ? figuresOf(ruleset, entry) : [];
    return {
      key,
      kind,
      name,
      standing,
      detail: [detail, ...figures].filter(Boolean).join(' · '),
      fights: entry ? fightLines(ruleset, entry) : [],
      casts: entry ? castLines(ruleset, entry) : [],
    };
  });
}
