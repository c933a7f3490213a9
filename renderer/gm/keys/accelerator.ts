type Press = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

const OTHER_SCRIPT = /^(?!\p{Script=Latin})[\p{L}\p{M}]/u;

/** A letter goes by what it types, or by its place on a layout without Latin letters. */
function nameOf({ key, code }: Press, isChord: boolean, isMac: boolean): string {
  const [, letter, digit] = /^(?:Key(\w)|Digit(\d))$/.exec(code) ?? [];
  if (letter && OTHER_SCRIPT.test(key)) return letter;
  // AZERTY has its digits behind Shift.
  if (digit && isChord) return digit;
  // The key that a Mac labels "delete".
  if (key === 'Backspace' && isMac) return 'Delete';
  return key.length === 1 ? key.toUpperCase() : key.replace('Arrow', '');
}

/** A key in Electron's accelerator notation. Null if it has a modifier that no action uses. */
export function acceleratorOf(press: Press, isMac: boolean): string | null {
  const { ctrlKey, metaKey, altKey, shiftKey } = press;
  const [isChord, isForeign] = isMac ? [metaKey, ctrlKey] : [ctrlKey, metaKey];
  if (isForeign) return null;
  const name = nameOf(press, isChord, isMac);
  // Whether a sign or a digit takes Shift is up to the layout.
  const isShifted = shiftKey && /^[A-Z]/.test(name);
  const parts = [isChord && 'CmdOrCtrl', altKey && 'Alt', isShifted && 'Shift', name];
  return parts.filter(Boolean).join('+');
}
