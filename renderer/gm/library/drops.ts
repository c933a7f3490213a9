import { isMapFile } from '../../../shared/importers/uvtt/limits';
import { isTextBox } from '../../ui/text-box';
import { openMapFile } from '../map/map-files';
import { session } from '../state/session.svelte';
import { ui } from '../state/ui.svelte';
import { importing } from './importing.svelte';
import { sourceIn } from './sources';

/** Nobody searches for, or names a creature with, this much text. */
const LONGEST_PHRASE = 120;

function offer(event: Event, transfer: DataTransfer | null): void {
  const source = sourceIn(transfer);
  const isInBox = isTextBox(event.target);
  const isPhrase =
    !/[\n\t]/.test(transfer?.getData('text/plain').trim() ?? '') &&
    (source?.size ?? 0) <= LONGEST_PHRASE;
  const isInForm = ui.dialog !== null && ui.dialog.type !== 'import' && ui.dialog.type !== 'add';
  if (!source || isInForm || (isInBox && ui.dialog?.type !== 'import' && isPhrase)) return;
  event.preventDefault();
  if (!session.view)
    ui.notify('Open or create a campaign first, so that the import knows its game.');
  else if (isMapFile(source.name)) void openMapFile(source);
  else if (ui.dialog?.type === 'import') void importing.read(source);
  else ui.dialog = { type: 'import', source };
}

/** A stat block or a file can be pasted or dropped anywhere in the window. */
export function listenForImports(): void {
  let isFromHere = false;
  window.addEventListener('dragstart', () => (isFromHere = true));
  window.addEventListener('dragend', () => (isFromHere = false));
  window.addEventListener('dragover', (event) => isFromHere || event.preventDefault());
  window.addEventListener('drop', (event) => isFromHere || offer(event, event.dataTransfer));
  window.addEventListener('paste', (event) => offer(event, event.clipboardData));
}
