import { settingFields } from '../../features/campaign/house-rules';
import { COMMON_REFERENCE } from '../../features/campaign/reference';
import { effectView } from '../../features/effects/view';
import type { LibraryRuleset } from '../../features/library/catalogue';
import { checksOf } from '../../features/odds/requests';
import {
  commonSheetForm,
  commonSpellForm,
  sheetValues,
  spellValues,
} from '../../features/sheets/sheets';
import type { World } from '../../kernel/rules/world';
import { capitalised } from '../../kernel/text';
import type { DetailsView, RulesetView } from '../contract/views';
import { offerViews } from './offers';

export function detailsView(world: World, id: string, withForms = true): DetailsView {
  const { ruleset } = world;
  const sheet = world.sheet(id);
  const { name, kind, notes, statBlock } = sheet;
  const isCreature = kind === 'creature';
  const spells = sheet.spells.map((spell) => ({
    id: spell.id,
    name: spell.name,
    level: spell.level,
    summary: ruleset.presentation.spellSummary(world, id, spell),
    values: spellValues(world.ruleset, spell),
  }));
  return {
    id,
    name,
    kind,
    notes,
    statBlock,
    ...(isCreature
      ? ruleset.presentation.summary(world, id)
      : { subtitle: 'Hazard or event', figures: [], lines: [] }),
    values: sheetValues(sheet),
    gauges: isCreature ? ruleset.gauges(world, id) : [],
    downtime: isCreature ? ruleset.presentation.downtimeLines(world, id) : [],
    effects: world.effectsOn(id).map((effect) => effectView(world, id, effect)),
    spells: spells.sort((first, second) => first.level - second.level),
    offers: offerViews(world, id, name, withForms),
  };
}

export function rulesetView(ruleset: LibraryRuleset): RulesetView {
  return {
    name: ruleset.name,
    sheetFields: [...commonSheetForm.fields, ...ruleset.sheetForm.fields],
    spellFields: [...commonSpellForm(ruleset).fields, ...ruleset.spellForm.fields],
    shortFormKeys: [...ruleset.shortForm.keys],
    settingFields: settingFields(ruleset),
    conditions: ruleset.conditions.map(({ id, summary }) => ({
      id,
      label: capitalised(id),
      detail: summary,
    })),
    saves: [...ruleset.saves],
    damageTraits: [...ruleset.combat.damageTraits],
    damageWords: [...ruleset.combat.damageWords],
    ownTables: ruleset.catalogue.ownTables?.noun ?? null,
    reference: [...ruleset.presentation.reference, ...COMMON_REFERENCE],
    checks: checksOf(ruleset).map(({ id, title, fields }) => ({ id, title, fields })),
    hasSpellLevels: ruleset.spellLevels[0] < ruleset.spellLevels[1],
  };
}
