import { ACTION_LIST } from '../../../shared/app/contract/actions';
import type { Result } from '../../../shared/kernel/refusal';
import { isMac } from '../../ui/platform';
import { isTextBox } from '../../ui/text-box';
import { acceleratorOf } from './accelerator';
import { doNatively, editingCommandOf } from './native-meaning';

// What a key means depends on the answer to the last request: a dialog closes, a question opens,
// the turn moves on, the library arrives. Keys and pastes that come before that answer are queued,
// and made again after it, in their order.

const MODIFIERS = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta', 'CapsLock', 'Dead'];

let unanswered = 0;
let queued: ((target: Element) => void)[] = [];
const originals = new WeakMap<Event, Event>();

/** When the GM pressed it, also if it was queued. */
export function pressedAt(event: KeyboardEvent): number {
  return (originals.get(event) ?? event).timeStamp;
}

/** One to a task, so that the page catches up between them. */
function replay(): void {
  const again = unanswered === 0 ? queued.shift() : undefined;
  if (!again) return;
  again(document.activeElement ?? document.body);
  if (queued.length > 0) window.setTimeout(replay);
}

/** Whether it comes while earlier keys, or the answer to one, are still waited for. */
export function isEarly(event: Event): boolean {
  return event.isTrusted && (unanswered > 0 || queued.length > 0);
}

/** Takes the event out of the page's way, if it has to wait. */
function takes(event: Event): boolean {
  if (!isEarly(event)) return false;
  event.preventDefault();
  event.stopImmediatePropagation();
  return true;
}

/** Zoom, quit and their like are the system's. Paste is too, and comes back as an event of its own. */
function isForTheSystem(event: KeyboardEvent): boolean {
  const { key, ctrlKey, metaKey, shiftKey } = event;
  if (/^F\d+$/.test(key) || (key === 'Insert' && shiftKey)) return true;
  if (!(ctrlKey || metaKey) || key.length > 1 || event.getModifierState('AltGraph')) return false;
  const keys = acceleratorOf(event, isMac);
  return !editingCommandOf(event) && !ACTION_LIST.some(([, action]) => action.keys === keys);
}

function holdKey(event: KeyboardEvent): void {
  if (MODIFIERS.includes(event.key) || event.isComposing || isForTheSystem(event)) return;
  // A key that is kept down must stop when it is let go.
  if (!takes(event) || event.repeat) return;
  queued.push((target) => {
    const again = new KeyboardEvent('keydown', event);
    originals.set(again, event);
    if (target.dispatchEvent(again)) doNatively(event, target);
  });
}

function holdPaste(event: ClipboardEvent): void {
  if (!takes(event)) return;
  // The event's own data can be read only while it is being handled.
  const text = event.clipboardData?.getData('text/plain') ?? '';
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  for (const file of event.clipboardData?.files ?? []) clipboardData.items.add(file);
  queued.push((target) => {
    const again = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true });
    if (target.dispatchEvent(again) && isTextBox(target))
      document.execCommand('insertText', false, text);
  });
}

export function listenForTypeAhead(): void {
  window.addEventListener('keydown', holdKey, { capture: true });
  window.addEventListener('paste', holdPaste, { capture: true });
}

/** If the work is refused, the queued keys were meant for a screen that never came, and are dropped. */
export async function holdingKeys<Reply>(work: Promise<Result<Reply>>): Promise<Result<Reply>> {
  let isDone = false;
  unanswered += 1;
  try {
    const result = await work;
    isDone = result.ok;
    return result;
  } finally {
    unanswered -= 1;
    if (!isDone) queued = [];
    if (queued.length > 0) window.setTimeout(replay);
  }
}
