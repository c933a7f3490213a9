import { ownAction } from '../../actions/writing/short-form';
import { initialValues, type Field, type Values } from '../../kernel/forms/field';
import { entryKey, type Entry } from '../../kernel/model/entry';
import { refuse } from '../../kernel/refusal';
import type { Ruleset } from '../../kernel/rules/ruleset';
import { commonSheetForm, commonSpellForm, MAX_SPELLS } from '../sheets/sheets';

export function startersOf(ruleset: Ruleset): Map<string, Entry> {
  return new Map(ruleset.starters.map((entry) => [entryKey(entry), entry]));
}

export function fieldsOf(ruleset: Ruleset, kind: Entry['kind']): Field[] {
  return formsOf(ruleset, kind).flatMap(({ fields }) => fields);
}

function formsOf(ruleset: Ruleset, kind: Entry['kind']): Ruleset['sheetForm'][] {
  return kind === 'creature'
    ? [commonSheetForm, ruleset.sheetForm]
    : [commonSpellForm(ruleset), ruleset.spellForm];
}

function checkedValues(ruleset: Ruleset, kind: Entry['kind'], typed: Values): Values {
  const values = (kind === 'spell' && ruleset.shortForm.complete?.(typed)) || typed;
  const differing = formsOf(ruleset, kind).flatMap((form) => {
    const [read, initial] = [form.read(values), initialValues(form.fields)];
    return form.fields
      .filter(({ key }) => JSON.stringify(read[key]) !== JSON.stringify(initial[key]))
      .map(({ key }) => [key, read[key]]);
  });
  // The default of a spell's action is the one that its short form writes.
  const action = kind === 'spell' && ownAction(ruleset, values);
  return { ...(Object.fromEntries(differing) as Values), ...(action && { action }) };
}

/** Validates an entry, and keeps only what differs from the defaults. Equal entries come out identical. */
export function checkedEntry(ruleset: Ruleset, { kind, values, spells }: Entry): Entry {
  if (spells.length > MAX_SPELLS) refuse('invalid', `A sheet holds ${MAX_SPELLS} spells at most.`);
  return {
    kind,
    values: checkedValues(ruleset, kind, values),
    spells: kind === 'spell' ? [] : spells.map((spell) => checkedValues(ruleset, 'spell', spell)),
  };
}

/** Whether a checked entry says the same as another, which may spell its defaults out. */
export function isSame(ruleset: Ruleset, checked: Entry, other: Entry | undefined): boolean {
  return (
    other !== undefined && JSON.stringify(checked) === JSON.stringify(checkedEntry(ruleset, other))
  );
}
