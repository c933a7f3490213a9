import { MAX_TABLE_BYTES } from '../../../shared/importers/common/limits';
import { request } from '../state/session.svelte';
import { ui } from '../state/ui.svelte';
import { ruleDrafts } from './drafts.svelte';

/** A file goes by what is saved, which is not what the screen shows while there is a draft. */
function isHeldUpByDrafts(verb: string): boolean {
  const { names } = ruleDrafts;
  if (names) ui.notify(`Nothing was ${verb}. Save or discard your edit of ${names} first.`);
  return names !== '';
}

export function exportHouseRules(): void {
  if (!isHeldUpByDrafts('exported'))
    void ui.report(ui.announcingSave(request('exportHouseRules', {})));
}

export async function importHouseRules(): Promise<void> {
  if (isHeldUpByDrafts('imported')) return;
  const work = request('importHouseRules', {});
  await ui.report(work);
  const result = await work;
  if (result.ok && result.value) ui.alert(result.value, 'news');
}

export async function importOwnTables(file: File): Promise<void> {
  if (isHeldUpByDrafts('imported')) return;
  const result = await request('importOwnTables', {
    name: file.name,
    bytes: new Uint8Array(await file.slice(0, MAX_TABLE_BYTES + 1).arrayBuffer()),
  });
  ui.alert(result.ok ? result.value : result.refusal.message, result.ok ? 'news' : 'refusal');
}
