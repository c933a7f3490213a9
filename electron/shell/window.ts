import { join } from 'node:path';
import { BrowserWindow, type BrowserWindowConstructorOptions } from 'electron';
import type { Theme } from '../../shared/app/contract/theme';
import { BUILD_FOLDER, ICON_FILE } from './paths';
import { ORIGIN, SAFE_PREFERENCES } from './security';

/** Matches the page, so that nothing flashes before it paints. */
const BACKGROUNDS: Record<Theme, string> = { dark: '#111219', light: '#f3f0e9' };

export function createWindow(
  page: 'gm' | 'player',
  theme: Theme,
  options: BrowserWindowConstructorOptions,
): BrowserWindow {
  const window = new BrowserWindow({
    ...options,
    title: 'Spellclock',
    icon: ICON_FILE,
    backgroundColor: BACKGROUNDS[theme],
    webPreferences: {
      ...options.webPreferences,
      ...SAFE_PREFERENCES,
      preload: join(BUILD_FOLDER, 'preload', `${page}.cjs`),
    },
  });
  void window.loadURL(`${ORIGIN}/${page}/index.html`);
  return window;
}
