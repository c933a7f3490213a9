import { defineCommand } from '../../kernel/engine/command';
import type { Draft } from '../../kernel/engine/draft';
import { initialValues, valuesSchema, type Field, type Values } from '../../kernel/forms/field';
import { ONLY } from '../../kernel/model/state';
import type { Ruleset } from '../../kernel/rules/ruleset';
import { listed } from '../../kernel/text';
import { duelSettings } from '../duel/settings';

export function settingFields(ruleset: Ruleset): Field[] {
  return [...ruleset.settings.fields, ...duelSettings.fields];
}

export function settingValues(ruleset: Ruleset, houseRules: Values): Values {
  return { ...ruleset.settings.read(houseRules), ...duelSettings.read(houseRules) };
}

export function settingsThatDiffer(ruleset: Ruleset, first: Values, second: Values): Field[] {
  return settingFields(ruleset).filter(
    ({ key }) => JSON.stringify(first[key]) !== JSON.stringify(second[key]),
  );
}

function setHouseRules(draft: Draft, typed: Values): void {
  const { ruleset } = draft;
  const before = settingValues(ruleset, draft.houseRules);
  const after = settingValues(ruleset, { ...before, ...typed });
  const changed = settingsThatDiffer(ruleset, before, after).map(({ label }) => label);
  if (changed.length === 0) return;
  const bent = settingsThatDiffer(ruleset, initialValues(settingFields(ruleset)), after);
  draft.put(
    'houseRules',
    ONLY,
    Object.fromEntries(bent.map(({ key }) => [key, after[key] ?? null])),
  );
  draft.log({ text: `House rules changed: ${listed(changed)}.` });
}

export const houseRuleCommands = [
  defineCommand('setHouseRules', {
    input: { values: valuesSchema },
    handle(draft, { values }) {
      setHouseRules(draft, values);
      return [];
    },
  }),
] as const;
