import { tinykeys } from 'tinykeys';
import { ACTION_LIST, type ActionId } from '../../../shared/contract/actions';
import { ui } from '../state/ui.svelte';
import { perform } from './perform';

type Binding = [keys: string, handler: (event: KeyboardEvent) => void];

function bindingOf(accelerator: string): string {
  if (accelerator === '?') return 'Shift+?';
  return accelerator.replace('CmdOrCtrl', '$mod').replace(/Up|Down/, 'Arrow$&');
}

/** An empty box for a number wants no letters, so keys still work while a question holds the focus. */
function isTyping({ target }: KeyboardEvent): boolean {
  if (target instanceof HTMLTextAreaElement || target instanceof HTMLSelectElement) return true;
  if (!(target instanceof HTMLInputElement) || ['checkbox', 'radio'].includes(target.type))
    return false;
  return target.inputMode !== 'numeric' || target.value !== '';
}

/** Undo belongs to a text box only while the box holds something that was typed. */
function isTextUndo(id: ActionId, event: KeyboardEvent): boolean {
  const { target } = event;
  const isText = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  return (
    (id === 'undo' || id === 'redo') &&
    isText &&
    isTyping(event) &&
    document.queryCommandEnabled(id)
  );
}

function binding(
  keys: string,
  isFree: (event: KeyboardEvent) => boolean,
  act: () => void,
): Binding {
  return [
    keys,
    (event) => {
      if (ui.dialog || !isFree(event)) return;
      event.preventDefault();
      act();
    },
  ];
}

export function listenForKeys(): void {
  const notTyping = (event: KeyboardEvent): boolean => !isTyping(event);
  const actions = ACTION_LIST.flatMap(([id, { keys }]) => {
    if (!keys) return [];
    const isFree = keys.startsWith('Cmd')
      ? (event: KeyboardEvent) => !isTextUndo(id, event)
      : notTyping;
    return [binding(bindingOf(keys), isFree, () => perform(id))];
  });
  const onList = (event: KeyboardEvent): boolean =>
    notTyping(event) && ui.rows.length > 0 && ui.screen !== 'rules' && ui.screen !== 'library';
  const arrows = (
    [
      ['ArrowUp', -1],
      ['ArrowDown', 1],
    ] as const
  ).flatMap(([key, by]) => [
    binding(key, onList, () => ui.step(by, false)),
    binding(`Shift+${key}`, onList, () => ui.step(by, true)),
  ]);
  tinykeys(window, Object.fromEntries([...actions, ...arrows]));
}
