import { isMac } from '../../ui/platform';
import { tabStops } from '../../ui/tab-stops';
import { isTextBox } from '../../ui/text-box';
import { acceleratorOf } from './accelerator';

// The browser does nothing for a key that a script sends, so this does what it would have.

const EDITING_CHORDS: Record<string, string> = {
  'CmdOrCtrl+A': 'selectAll',
  'CmdOrCtrl+C': 'copy',
  'CmdOrCtrl+X': 'cut',
};

export function editingCommandOf(event: KeyboardEvent): string | undefined {
  return EDITING_CHORDS[acceleratorOf(event, isMac) ?? ''];
}

function reachAlongLine({ ctrlKey, altKey, metaKey }: KeyboardEvent): string {
  if (isMac && metaKey) return 'lineboundary';
  return (isMac ? altKey : ctrlKey) ? 'word' : 'character';
}

function caretMoveOf(event: KeyboardEvent): [direction: string, reach: string] | undefined {
  const toEnd = event.ctrlKey ? 'documentboundary' : 'lineboundary';
  const moves: Record<string, [string, string]> = {
    ArrowLeft: ['left', reachAlongLine(event)],
    ArrowRight: ['right', reachAlongLine(event)],
    ArrowUp: ['backward', 'line'],
    ArrowDown: ['forward', 'line'],
    Home: ['backward', toEnd],
    End: ['forward', toEnd],
  };
  return moves[event.key];
}

function typedText(event: KeyboardEvent): string | null {
  const isChord = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
  return [...event.key].length === 1 && !isChord ? event.key : null;
}

function erase(event: KeyboardEvent, on: HTMLInputElement | HTMLTextAreaElement): void {
  const [direction, command] =
    event.key === 'Delete' ? ['forward', 'forwardDelete'] : ['backward', 'delete'];
  const reach = reachAlongLine(event);
  if (reach !== 'character' && on.selectionStart === on.selectionEnd)
    getSelection()?.modify('extend', direction, reach);
  document.execCommand(command);
}

function edit(event: KeyboardEvent, on: HTMLInputElement | HTMLTextAreaElement): void {
  const { key, shiftKey } = event;
  const [move, text] = [caretMoveOf(event), typedText(event)];
  if (move) getSelection()?.modify(shiftKey ? 'extend' : 'move', ...move);
  else if (key === 'Backspace' || key === 'Delete') erase(event, on);
  else if (key === 'Enter') document.execCommand('insertLineBreak');
  else if (text) document.execCommand('insertText', false, text);
}

function choose(event: KeyboardEvent, on: HTMLSelectElement): void {
  const { options, selectedIndex: now } = on;
  const letter = typedText(event)?.toLowerCase();
  const steps: Record<string, number> = {
    ArrowUp: now - 1,
    ArrowDown: now + 1,
    Home: 0,
    End: options.length - 1,
  };
  const fromNext = [...[...options].slice(now + 1), ...options];
  const wanted = letter
    ? fromNext.find(({ text }) => text.toLowerCase().startsWith(letter))
    : options[steps[event.key] ?? -1];
  if (!wanted || wanted.selected) return;
  wanted.selected = true;
  on.dispatchEvent(new Event('change', { bubbles: true }));
}

export function doNatively(event: KeyboardEvent, on: Element): void {
  const { key, shiftKey } = event;
  const command = editingCommandOf(event);
  if (!(on instanceof HTMLElement)) return;
  if (command) {
    document.execCommand(command);
  } else if (key === 'Tab') {
    const stops = tabStops(document.body);
    const next = stops[stops.indexOf(on) + (shiftKey ? -1 : 1)];
    next?.focus();
    if (next instanceof HTMLInputElement) next.select();
  } else if (key === 'Enter' && on instanceof HTMLInputElement) {
    on.form?.querySelector<HTMLElement>('[type=submit]')?.click();
  } else if ((key === 'Enter' || key === ' ') && on.matches('button, summary, [type=checkbox]')) {
    on.click();
  } else if (isTextBox(on)) {
    edit(event, on);
  } else if (on instanceof HTMLSelectElement) {
    choose(event, on);
  }
}
