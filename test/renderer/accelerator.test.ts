import { expect, test } from 'vitest';
import { acceleratorOf } from '../../renderer/gm/keys/accelerator';

const ctrl = { ctrlKey: true };

test.each([
  ['QWERTY', 'n', 'KeyN', {}, 'N'],
  ['Caps Lock', 'N', 'KeyN', {}, 'N'],
  ['QWERTY', 'Z', 'KeyZ', { ...ctrl, shiftKey: true }, 'CmdOrCtrl+Shift+Z'],
  ['QWERTY', 'ArrowUp', 'ArrowUp', { altKey: true }, 'Alt+Up'],
  ['QWERTY', '?', 'Slash', { shiftKey: true }, '?'],
  ['QWERTY', 'Backspace', 'Backspace', {}, 'Backspace'],
  ['QWERTY', 'n', 'KeyN', { metaKey: true }, null],
  ['Russian', 'т', 'KeyN', {}, 'N'],
  ['Russian', 'я', 'KeyZ', ctrl, 'CmdOrCtrl+Z'],
  ['Russian', '?', 'Digit7', { shiftKey: true }, '?'],
  ['Greek', 'δ', 'KeyD', {}, 'D'],
  ['Thai', 'ื', 'KeyN', {}, 'N'],
  ['AZERTY', '&', 'Digit1', ctrl, 'CmdOrCtrl+1'],
  ['AZERTY', '1', 'Digit1', { ...ctrl, shiftKey: true }, 'CmdOrCtrl+1'],
  ['AZERTY', 'a', 'KeyQ', {}, 'A'],
  ['AZERTY', ',', 'KeyM', {}, ','],
  ['QWERTZ', 'z', 'KeyY', ctrl, 'CmdOrCtrl+Z'],
  ['Dvorak', 'e', 'KeyD', {}, 'E'],
])('%s: %s on %s with %o is %s', (_layout, key, code, modifiers, keys) => {
  expect(acceleratorOf({ key, code, ...modifiers }, false)).toBe(keys);
});

test.each([
  ['z', 'KeyZ', { metaKey: true }, 'CmdOrCtrl+Z'],
  ['z', 'KeyZ', ctrl, null],
  ['Backspace', 'Backspace', {}, 'Delete'],
])('macOS: %s on %s with %o is %s', (key, code, modifiers, keys) => {
  expect(acceleratorOf({ key, code, ...modifiers }, true)).toBe(keys);
});
