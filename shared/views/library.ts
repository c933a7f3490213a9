import type { EntryRow, LibraryView, PageView } from '../contract/library';

import { bookLines } from '../actions/sentence';
import { ownAction } from '../actions/short-form';
import type { Ruleset } from '../engine/world';
import { initialValues, isShown, valueText, type Field, type Values } from '../forms/field';
import { byField, type BookLine, type Filter } from '../library/catalogue';
import { checkedEntry, fieldsOf } from '../library/check';
import { entryKey, nameOf, type Entry } from '../library/entry';
import { isPool } from '../model/status';
import { newCampaign } from '../play/decide';
import { Script } from '../play/script';
import { labelledIfNumber, signed } from '../text';

import { commonSpellForm, readSpell } from '../tracker/sheets';

const inOrder = new Intl.Collator('en', { numeric: true }).compare;

function filtersOf(ruleset: Ruleset, kind: Entry['kind']): Filter[] {
  const heading = commonSpellForm(ruleset);
  const hasLevel = kind === 'spell' && heading.fields.some(({ key }) => key === 'level');
  return [...(hasLevel ? [byField(heading, 'level')] : []), ...ruleset.catalogue.filters[kind]];
}

export function entryRows(ruleset: Ruleset, entries: Iterable<Entry>): EntryRow[] {
  const filters = { creature: filtersOf(ruleset, 'creature'), spell: filtersOf(ruleset, 'spell') };
  return [...entries].map((entry) => {
    const { kind, values } = entry;
    const traits = filters[kind].map((filter) => filter.of(values));

    const words = filters[kind].slice(0, 2).flatMap(({ label }, index) => {
      const text = traits[index]?.join(', ');
      return text ? [labelledIfNumber(label, text)] : [];
    });
    return { key: entryKey(entry), kind, name: nameOf(entry), detail: words.join(' · '), traits };
  });
}

export function libraryIndex(
  ruleset: Ruleset,
  entries: Iterable<Entry>,
): Pick<LibraryView, 'rows' | 'filters'> {
  const rows = entryRows(ruleset, entries).sort((first, second) =>
    inOrder(first.name, second.name),
  );
  const choicesOf = (kind: Entry['kind']): LibraryView['filters']['spell'] =>
    filtersOf(ruleset, kind).map(({ label, order }, index) => {
      const used = new Set(
        rows.flatMap((row) => (row.kind === kind ? (row.traits[index] ?? []) : [])),
      );
      return {
        label,
        choices: order?.filter((choice) => used.has(choice)) ?? [...used].sort(inOrder),
      };
    });
  return { rows, filters: { creature: choicesOf('creature'), spell: choicesOf('spell') } };
}

/** The drop-downs at the top of a form, and whatever else was filled in. */
function formLines(fields: readonly Field[], typed: Values): BookLine[] {
  const values = { ...initialValues(fields), ...typed };
  return fields.flatMap((field) => {
    const { key, label, section, initial } = field;
    const value = values[key];
    const isSet = JSON.stringify(value) !== JSON.stringify(initial);
    const isHeading = !section && (field.kind === 'one' || key === 'level');
    if (!isShown(field, values) || !(isSet || isHeading)) return [];
    if (field.kind === 'toggle') return [{ label, text: value ? 'yes' : 'no' }];
    if (field.kind !== 'list') return [{ label, text: valueText(field, value) }];
    const items = (value as Values[]).map((item) =>
      formLines(field.fields, item)
        .map(({ text }) => text)
        .join(', '),
    );
    return [{ label, text: items.join('; ') }];
  });
}

type Page = Omit<PageView, 'key' | 'entry'>;

function spellPage(ruleset: Ruleset, entry: Entry): Page {
  const { summary = '' } = entry.values;
  const fields = fieldsOf(ruleset, 'spell').filter(
    ({ key }) => key !== 'name' && key !== 'summary',
  );
  const spell = { id: '', ...readSpell(ruleset, entry.values) };
  const own = ownAction(ruleset, entry.values) ? bookLines(ruleset, spell.action) : [];
  return {
    subtitle: entryRows(ruleset, [entry])[0]?.detail ?? '',
    lines: ruleset.catalogue.spellLines?.(ruleset, spell) ?? [
      ...formLines(fields, entry.values),
      ...own,
    ],
    spells: [],
    passages: [String(summary)],
  };
}

/** The creature is put in a campaign of its own, so that the page says what a fight would. */
function creaturePage(ruleset: Ruleset, { values, spells }: Entry): Page {
  const script = new Script(ruleset, newCampaign(ruleset, 'Library'));
  script.run({ type: 'addCombatants', values, spells });
  const { world } = script;
  const id = world.encounter.order[0]?.id ?? '';
  const { maxHp, hitDice, initiativeBonus, notes, statBlock, spells: known } = world.sheet(id);
  const { subtitle, figures } = ruleset.summary(world, id);
  const pools = ruleset.gauges(world, id).filter(isPool);
  return {
    subtitle,
    lines: [
      { label: 'Initiative', text: signed(initiativeBonus) },
      { label: 'Hit points', text: hitDice ? `${maxHp} (${hitDice})` : String(maxHp) },
      ...figures.map(({ label, value }) => ({ label, text: value })),
      ...pools.map(({ label, max }) => ({ label, text: String(max) })),
    ],
    spells: known.map((spell, index) => ({
      index,
      name: spell.name,
      level: spell.level,
      summary: ruleset.spellSummary(world, id, spell),
    })),
    passages: [notes, statBlock],
  };
}

export function pageView(ruleset: Ruleset, entry: Entry): PageView {
  const page = (entry.kind === 'spell' ? spellPage : creaturePage)(ruleset, entry);
  return {
    ...page,
    key: entryKey(entry),
    entry: checkedEntry(ruleset, entry),
    passages: page.passages.filter(Boolean),
  };
}
