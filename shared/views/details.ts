import type { DetailsView, EffectView, RulesetView } from '../contract/views';
import { isOutdone } from '../engine/bonuses';
import type { Ruleset, World } from '../engine/world';
import type { Effect } from '../model/effect';
import { settingFields } from '../play/house-rules';
import { checksOf } from '../play/odds';
import { COMMON_REFERENCE } from '../play/reference';
import { capitalised, signed } from '../text';
import { remainingText } from '../tracker/effects';
import { commonSheetForm, commonSpellForm, sheetValues, spellValues } from '../tracker/sheets';
import { offerViews } from './offers';

function effectView(world: World, bearerId: string, effect: Effect): EffectView {
  const { id, name, end, conditions, bonuses, spell, sourceId, bearerIds } = effect;
  const { ruleset } = world;
  const detail = [
    ...ruleset.conditions
      .filter((condition) => conditions.includes(condition.id))
      .map(({ id: word, summary }) =>
        capitalised(word) === name ? summary : `${capitalised(word)}: ${summary}`,
      ),
    ...bonuses.map((bonus) => {
      const text = `${signed(bonus.value)} ${ruleset.bonusStats.find((option) => option.id === bonus.stat)?.label}`;
      return isOutdone(world, bearerId, effect, bonus) ? `${text} (does not stack)` : text;
    }),
    spell &&
      `level ${spell.level} spell${spell.dispelBonus > 0 ? `, +${spell.dispelBonus} to dispel` : ''}`,
    sourceId && `from ${world.name(sourceId)}`,
  ];
  return {
    id,
    name,
    remaining: remainingText(world, end),
    detail: detail.filter(Boolean).join(' · '),
    shared: bearerIds.length > 1,
    retimable: end.kind !== 'duel',
  };
}

export function detailsView(world: World, id: string, withForms = true): DetailsView {
  const { ruleset } = world;
  const sheet = world.sheet(id);
  const { name, kind, notes, statBlock } = sheet;
  const isCreature = kind === 'creature';
  const spells = sheet.spells.map((spell) => ({
    id: spell.id,
    name: spell.name,
    level: spell.level,
    summary: ruleset.spellSummary(world, id, spell),
    values: spellValues(world.ruleset, spell),
  }));
  return {
    id,
    name,
    kind,
    notes,
    statBlock,
    ...(isCreature
      ? ruleset.summary(world, id)
      : { subtitle: 'Hazard or event', figures: [], lines: [] }),
    values: sheetValues(sheet),
    gauges: isCreature ? ruleset.gauges(world, id) : [],
    downtime: isCreature ? ruleset.downtimeLines(world, id) : [],
    effects: world.effectsOn(id).map((effect) => effectView(world, id, effect)),
    spells: spells.sort((first, second) => first.level - second.level),
    offers: offerViews(world, id, name, withForms),
  };
}

export function rulesetView(ruleset: Ruleset): RulesetView {
  return {
    name: ruleset.name,
    sheetFields: [...commonSheetForm.fields, ...ruleset.sheetForm.fields],
    spellFields: [...commonSpellForm(ruleset).fields, ...ruleset.spellForm.fields],
    settingFields: settingFields(ruleset),
    conditions: ruleset.conditions.map(({ id, summary }) => ({
      id,
      label: capitalised(id),
      detail: summary,
    })),
    saves: [...ruleset.saves],
    damageTraits: [...ruleset.damageTraits],
    reference: [...ruleset.reference, ...COMMON_REFERENCE],
    checks: checksOf(ruleset).map(({ id, title, fields }) => ({ id, title, fields })),
    hasSpellLevels: ruleset.spellLevels[0] < ruleset.spellLevels[1],
  };
}
