import type { Result } from '../../../shared/refusal';
import { tabStops } from '../../ui/tab-stops';

// What a key means depends on the answer to the last request: a dialog closes, a question opens,
// the turn moves on, the library arrives. Keys that come before that answer are held, and pressed
// again after it.

const MODIFIERS = ['Shift', 'Control', 'Alt', 'Meta'];
/** With Ctrl these need the clipboard or a selection, which a replayed key cannot reach. */
const EDITING = ['a', 'c', 'v', 'x'];

let unanswered = 0;
let held: KeyboardEvent[] = [];

/** The browser does nothing for a key that a script sends. */
function doDefault({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent, on: Element): void {
  if (ctrlKey || metaKey || altKey || !(on instanceof HTMLElement)) return;
  if (key === 'Tab') {
    const stops = tabStops(document.body);
    stops[stops.indexOf(on) + (shiftKey ? -1 : 1)]?.focus();
  } else if (key === 'Enter' && on instanceof HTMLInputElement) {
    on.form?.querySelector<HTMLElement>('[type=submit]')?.click();
  } else if ((key === 'Enter' || key === ' ') && on.matches('button, summary, [type=checkbox]')) {
    on.click();
  } else if (key === 'Backspace') {
    document.execCommand('delete');
  } else if (key.length === 1) {
    document.execCommand('insertText', false, key);
  }
}

/** One key to a task, so that the page catches up between them. */
function replay(): void {
  const event = unanswered === 0 ? held.shift() : undefined;
  if (!event) return;
  const target = document.activeElement ?? document.body;
  if (target.dispatchEvent(new KeyboardEvent('keydown', event))) doDefault(event, target);
  if (held.length > 0) window.setTimeout(replay);
}

function hold(event: KeyboardEvent): void {
  if ((unanswered === 0 && held.length === 0) || !event.isTrusted || event.isComposing) return;
  const { key, ctrlKey, metaKey, repeat } = event;
  if (MODIFIERS.includes(key) || ((ctrlKey || metaKey) && EDITING.includes(key))) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  // A key that is kept down must stop when it is let go.
  if (!repeat) held.push(event);
}

export function listenForTypeAhead(): void {
  window.addEventListener('keydown', hold, { capture: true });
}

/** If the work is refused, the held keys were meant for a screen that never came, and are dropped. */
export async function holdingKeys<Reply>(work: Promise<Result<Reply>>): Promise<Result<Reply>> {
  let isDone = false;
  unanswered += 1;
  try {
    const result = await work;
    isDone = result.ok;
    return result;
  } finally {
    unanswered -= 1;
    if (!isDone) held = [];
    if (held.length > 0) window.setTimeout(replay);
  }
}
