import { session } from '../state/session.svelte';
import { ui } from '../state/ui.svelte';
import { isEarly, pressedAt } from './type-ahead';

const DOUBLE_MILLISECONDS = 600;

let last: { at: number; target: EventTarget | null } | null = null;

/** Enter, Enter is the quick way through a chain of dialogs and questions, and along the map. */
function isAskedFor({ target }: KeyboardEvent): boolean {
  if (target instanceof Element && target.matches('[role=application]')) return true;
  if (target === last?.target) return false;
  return target instanceof HTMLButtonElement || Boolean(ui.dialog ?? session.view?.question);
}

function onkeydown(event: KeyboardEvent): void {
  // A modifier is never held, so it can overtake the second Enter.
  if (isEarly(event)) return;
  if (event.key !== 'Enter' || event.target instanceof HTMLTextAreaElement) {
    last = null;
    return;
  }
  const at = pressedAt(event);
  const isDoubled = last !== null && at - last.at < DOUBLE_MILLISECONDS && !isAskedFor(event);
  last = { at, target: event.target };
  if (!isDoubled && !event.repeat) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Drops an Enter that bounced or is kept down, unless the one before it brought up something new. */
export function listenForDoubledEnter(): void {
  window.addEventListener('keydown', onkeydown, { capture: true });
  window.addEventListener('pointerdown', () => (last = null), { capture: true });
  window.addEventListener('input', () => (last = null), { capture: true });
}
