import { duelSettings } from '../duel/settings';
import type { Draft } from '../engine/draft';
import type { Ruleset } from '../engine/world';
import type { Field, Values } from '../forms/field';
import { ONLY } from '../model/state';
import { listed } from '../text';

export function settingFields(ruleset: Ruleset): Field[] {
  return [...ruleset.settings.fields, ...duelSettings.fields];
}

export function settingValues(ruleset: Ruleset, houseRules: Values): Values {
  return { ...ruleset.settings.read(houseRules), ...duelSettings.read(houseRules) };
}

export function setHouseRules(draft: Draft, typed: Values): void {
  const before = settingValues(draft.ruleset, draft.houseRules);
  const after = settingValues(draft.ruleset, { ...before, ...typed });
  const differing = (from: (field: Field) => unknown): Field[] =>
    settingFields(draft.ruleset).filter(
      (field) => JSON.stringify(after[field.key]) !== JSON.stringify(from(field)),
    );

  const changed = differing(({ key }) => before[key]).map(({ label }) => label);
  if (changed.length === 0) return;
  const bent = differing(({ initial }) => initial).map(({ key }) => [key, after[key]]);
  draft.put('houseRules', ONLY, Object.fromEntries(bent) as Values);
  draft.log({ text: `House rules changed: ${listed(changed)}.` });
}
