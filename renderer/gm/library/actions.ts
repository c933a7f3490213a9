import type { PageView } from '../../../shared/features/library/views';
import type { Field, Option, Values } from '../../../shared/kernel/forms/field';
import { form, labelled, one } from '../../../shared/kernel/forms/form';
import { nameOf, type Entry } from '../../../shared/kernel/model/entry';
import type { Result } from '../../../shared/kernel/refusal';
import type { FormRequest } from '../state/dialog';
import { request, session } from '../state/session.svelte';
import { ui } from '../state/ui.svelte';
import { browsing } from './browsing.svelte';

export function libraryOptions(kind: Entry['kind']): Option[] {
  const rows = (session.library?.rows ?? []).filter((row) => row.kind === kind);
  return rows.map(({ key, name, detail }) => ({ id: key, label: name, detail }));
}

async function revealing(work: Promise<Result<string>>): Promise<Result<string>> {
  const result = await work;
  if (result.ok) {
    ui.screen = 'library';
    browsing.reveal(result.value);
  }
  return result;
}

function fieldsFor(kind: Entry['kind']): Field[] {
  return session.ruleset?.[kind === 'spell' ? 'spellFields' : 'sheetFields'] ?? [];
}

function openForm(kind: Entry['kind'], request: Omit<FormRequest, 'confirm'>): void {
  const type = kind === 'spell' ? 'spell' : 'form';
  ui.dialog = { type, form: { confirm: 'Save', wide: true, ...request } };
}

export function editEntry(entry: Entry, key?: string): void {
  openForm(entry.kind, {
    title: key ? nameOf(entry) : `A new ${entry.kind} for the library`,
    subtitle: key ? 'Campaigns keep the copies that they have' : 'A name is enough to start with',
    fields: fieldsFor(entry.kind),
    values: entry.values,
    submit: (values) => revealing(request('saveEntry', { entry: { ...entry, values }, key })),
  });
}

export function newEntry(kind: Entry['kind']): void {
  editEntry({ kind, values: {}, spells: [] });
}

export function editOwnSpell({ key, entry }: PageView, index: number): void {
  const values = entry.spells[index] ?? {};
  const save = (spells: Values[]): Promise<Result<string>> =>
    request('saveEntry', { entry: { ...entry, spells }, key });
  openForm('spell', {
    title: `${nameOf({ values })}, as ${nameOf(entry)} casts it`,
    fields: fieldsFor('spell'),
    values,
    submit: (typed) => save(entry.spells.with(index, typed)),
    remove: { label: 'Remove the spell', run: () => save(entry.spells.toSpliced(index, 1)) },
  });
}

export function copyEntry(key: string): void {
  void ui.report(revealing(request('copyEntry', { key })));
}

export async function deleteEntry(key: string): Promise<void> {
  const { rows } = browsing;
  const index = rows.findIndex((row) => row.key === key);
  if (!(await ui.report(request('deleteEntry', { key })))) return;
  browsing.select((rows[index + 1] ?? rows[index - 1])?.key ?? '');
  ui.notify(`${rows[index]?.name} is deleted. Undo brings it back.`);
}

export function shelve(id: string): void {
  void ui.report(revealing(request('shelve', { id })));
}

/** Asks which kind of file is wanted, and says when it is written. */
function exportAs<Id extends string>(
  heading: Pick<FormRequest, 'title' | 'subtitle'>,
  choices: Record<Id, string>,
  write: (choice: Id) => Promise<Result<string | null>>,
): void {
  const inputs = form({ choice: one('As', labelled(choices)) });
  const submit: FormRequest['submit'] = (values) =>
    ui.announcingSave(write(inputs.read(values).choice));
  ui.dialog = {
    type: 'form',
    form: { ...heading, fields: inputs.fields, confirm: 'Export', submit },
  };
}

export function exportLibrary(): void {
  const heading = { title: 'Export the library', subtitle: 'Either file imports again unchanged' };
  exportAs(heading, { json: 'JSON', csv: 'CSV, for a spreadsheet' }, (as) =>
    request('exportLibrary', { as }),
  );
}

export function exportRecap(): void {
  const heading = {
    title: 'Export a recap',
    subtitle:
      'The log of every encounter, as Markdown. The players’ has only what their window showed.',
  };
  exportAs(heading, { gm: 'The GM’s version', players: 'The players’ version' }, (audience) =>
    request('exportRecap', { audience }),
  );
}
