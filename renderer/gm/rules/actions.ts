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
