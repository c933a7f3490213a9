import { join } from 'node:path';
import { BrowserWindow } from 'electron';
import type { Theme } from '../../shared/contract/requests';
import { ORIGIN, SAFE_PREFERENCES } from './security';

/** Matches the page, so that nothing flashes before it paints. */
const BACKGROUNDS: Record<Theme, string> = { dark: '#111219', light: '#f3f0e9' };

export function createGmWindow(buildFolder: string, theme: Theme): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Spellclock',
    width: 1440,
    height: 900,
    minWidth: 900,
    minHeight: 600,
    backgroundColor: BACKGROUNDS[theme],
    webPreferences: { ...SAFE_PREFERENCES, preload: join(buildFolder, 'preload', 'gm.cjs') },
  });
  void window.loadURL(`${ORIGIN}/gm/index.html`);
  return window;
}
