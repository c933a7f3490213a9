import { Menu, type MenuItemConstructorOptions } from 'electron';
import {
  ACTION_LIST,
  START_ACTIONS,
  type ActionId,
  type Menu as MenuName,
} from '../../shared/app/contract/actions';

const isMac = process.platform === 'darwin';
const separator = { type: 'separator' } as const;

const NATIVE_ITEMS: Record<MenuName, MenuItemConstructorOptions[]> = {
  Campaign: isMac ? [] : [separator, { role: 'quit' }],
  Edit: [separator, { role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }],
  Fight: [],
  Combatant: [],
  Library: [],
  View: [
    separator,
    { role: 'zoomIn' },
    { role: 'zoomOut' },
    { role: 'resetZoom' },
    { role: 'togglefullscreen' },
  ],
  Help: [],
};

export function enableMenu(isCampaignOpen: boolean): void {
  for (const [id] of ACTION_LIST) {
    const item = Menu.getApplicationMenu()?.getMenuItemById(id);
    if (item) item.enabled = isCampaignOpen || START_ACTIONS.includes(id);
  }
}

export function installMenu(choose: (action: ActionId) => void): void {
  const itemsOf = (name: string): MenuItemConstructorOptions[] =>
    ACTION_LIST.filter(([, { menu }]) => menu === name).map(([id, { label, keys }]) => ({
      id,
      label,
      click: () => choose(id),
      // The page handles keys, since it knows when the GM is typing. macOS registers every
      // accelerator that it shows, so there it is given only those that cannot be typing.
      ...(keys &&
        (!isMac || keys.startsWith('Cmd')) && { accelerator: keys, registerAccelerator: false }),
    }));
  const menus = Object.entries(NATIVE_ITEMS).map(([label, native]) => ({
    label,
    submenu: [...itemsOf(label), ...native],
  }));
  Menu.setApplicationMenu(Menu.buildFromTemplate(isMac ? [{ role: 'appMenu' }, ...menus] : menus));
}
