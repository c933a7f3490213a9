import { coverageOf, COVERAGES } from '../../actions/reading/findings';
import type { Values } from '../../kernel/forms/field';
import type { Action } from '../../kernel/model/action';
import { type Entry, entryKey, nameOf } from '../../kernel/model/entry';
import { labelledIfNumber } from '../../kernel/text';
import { commonSpellForm } from '../sheets/sheets';
import { byField, type Filter, type LibraryRuleset } from './catalogue';
import type { EntryRow, LibraryView } from './views';

function byCoverage(ruleset: LibraryRuleset): Filter {
  // The values have been checked, so a short form that says anything has left no `action` beside it.
  const of = (values: Values): string[] => [
    COVERAGES[
      coverageOf((values.action as Action | null | undefined) ?? ruleset.shortForm.write(values))
    ],
  ];
  return { label: 'Applied', order: Object.values(COVERAGES), of };
}

function filtersOf(ruleset: LibraryRuleset, kind: Entry['kind']): Filter[] {
  const heading = commonSpellForm(ruleset);
  const hasLevel = kind === 'spell' && heading.fields.some(({ key }) => key === 'level');
  return [
    ...(hasLevel ? [byField(heading, 'level')] : []),
    ...ruleset.catalogue.filters[kind],
    ...(kind === 'spell' ? [byCoverage(ruleset)] : []),
  ];
}

export function entryRows(ruleset: LibraryRuleset, entries: Iterable<Entry>): EntryRow[] {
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
  ruleset: LibraryRuleset,
  entries: Iterable<Entry>,
): Pick<LibraryView, 'rows' | 'filters'> {
  const inOrder = new Intl.Collator('en', { numeric: true }).compare;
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
