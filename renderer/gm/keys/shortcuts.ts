import { ACTION_LIST, type ActionId } from '../../../shared/app/contract/actions';
import { isMac } from '../../ui/platform';
import { isField, isTextBox } from '../../ui/text-box';
import { perform } from '../actions/perform';
import { ui } from '../state/ui.svelte';
import { acceleratorOf } from './accelerator';

const SELECTING: Record<string, () => void> = {
  Up: () => ui.step(-1, false),
  Down: () => ui.step(1, false),
  'Shift+Up': () => ui.step(-1, true),
  'Shift+Down': () => ui.step(1, true),
};

/**
 * In a text box, undo is for the typing, also once there is none left. Only a box that took the
 * focus by itself, marked `data-passes-undo`, then lets it through to the last step.
 */
function undoesTyping(id: ActionId): boolean {
  const box = document.activeElement;
  if ((id !== 'undo' && id !== 'redo') || !isTextBox(box)) return false;
  const passesOn = box.closest('[data-passes-undo]') !== null;
  if (passesOn && (box.value === '' || !document.queryCommandEnabled(id))) return false;
  // macOS would do nothing by itself, since the menu's Undo is the campaign's.
  document.execCommand(id);
  return true;
}

export function chooseFromMenu(id: ActionId): void {
  if (!undoesTyping(id)) perform(id);
}

function onkeydown(event: KeyboardEvent): void {
  const keys = acceleratorOf(event, isMac);
  const [id, spec] = ACTION_LIST.find(([, action]) => action.keys === keys) ?? [];
  const { target, repeat, isComposing } = event;
  if (!keys || isComposing) return;

  if (id && keys.startsWith('CmdOrCtrl')) {
    // Always, or macOS hands the key on to the menu.
    event.preventDefault();
    if (!undoesTyping(id) && !ui.dialog && (!repeat || spec?.repeats)) perform(id);
  } else if (ui.dialog) {
    return;
  } else if (isField(target)) {
    if (keys === 'Escape') target.blur();
  } else if (id) {
    event.preventDefault();
    if (!repeat || spec?.repeats) perform(id);
  } else if (SELECTING[keys] && ui.shows('selection') && ui.rows.length > 0) {
    event.preventDefault();
    SELECTING[keys]();
  }
}

export function listenForKeys(): void {
  window.addEventListener('keydown', onkeydown);
}
