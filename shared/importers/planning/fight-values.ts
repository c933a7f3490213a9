import type { LibraryRuleset } from '../../features/library/catalogue';
import { clipped } from '../../features/records/prose';
import { type CreatureRecord, given, type Warn } from '../../features/records/records';
import { unreadIn } from '../../features/sheets/fight-fields';
import type { Values } from '../../kernel/forms/field';
import { required } from '../../kernel/required';

/** What a record gives for the fight around the magic, cut to what the fields hold. */
export function fightValues(ruleset: LibraryRuleset, record: CreatureRecord): Values {
  const { melee, ranged, abilities } = record.combat;
  const values =
    ruleset.catalogue.pathfinder?.fight(record) ??
    given({ melee: melee || null, ranged: ranged || null, abilities: abilities || null });
  for (const field of ruleset.sheetForm.fields) {
    const value = values[field.key];
    if (field.kind === 'text' && typeof value === 'string')
      values[field.key] = clipped(value, field.maxLength);
  }
  return values;
}

export function warnOfUnread(ruleset: LibraryRuleset, values: Values, warn: Warn): void {
  const texts = Object.fromEntries(
    Object.entries(values).filter(([, value]) => typeof value === 'string'),
  );
  for (const { key, part } of unreadIn(ruleset, texts)) {
    const { label } = required(ruleset.sheetForm.fields.find((field) => field.key === key));
    warn(`in ${label}, “${clipped(part, 60)}” is not understood, and is kept as text.`);
  }
}
