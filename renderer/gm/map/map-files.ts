import { refuseOversizedMap } from '../../../shared/importers/uvtt/limits';
import { resultOf } from '../../../shared/kernel/refusal';
import { request, session } from '../state/session.svelte';
import { ui } from '../state/ui.svelte';

let told = '';

/** What was said of a map file goes with the next step, which may well be to undo it. */
export function dismissMapNews(): void {
  if (told) ui.dismiss(told);
  told = '';
}

function tell(text: string, kind: 'news' | 'refusal'): void {
  ui.notice = null;
  dismissMapNews();
  ui.alert((told = text), kind);
}

export async function openMapFile(file: File): Promise<void> {
  const reject = (why: string): void => tell(`${file.name} was not opened. ${why}`, 'refusal');
  ui.closeDialog();
  if (session.view?.question) return reject('Answer the open question first.');
  const size = resultOf(() => refuseOversizedMap(file.size));
  if (!size.ok) return reject(size.refusal.message);
  ui.notify(`Opening ${file.name}…`);
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) return reject('It cannot be read. It may be a folder, or have been moved.');
  const result = await request('openMapFile', { name: file.name, bytes: new Uint8Array(buffer) });
  if (!result.ok) reject(result.refusal.message);
}

/** Also for a file that was named on the command line. */
export function showOpenedMap(news: string): void {
  ui.screen = 'fight';
  ui.showsMap = true;
  tell(news, 'news');
}
