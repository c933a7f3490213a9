import { dialog, nativeTheme, screen, type BrowserWindow, type Rectangle } from 'electron';
import type { Place } from '../campaign/preferences';
import type { FirstLook } from './first-look';
import { logError } from './log';
import { createWindow } from './window';

const FIRST_SIZE = { width: 1440, height: 900 };
/** A window that crashes again this soon is not reopened without asking. */
const RELAPSE_MILLISECONDS = 10_000;

/** Brings a place back onto the nearest screen, in case its own has been unplugged. */
function onScreen(place: Rectangle): Rectangle {
  const area = screen.getDisplayMatching(place).workArea;
  const [width, height] = [Math.min(place.width, area.width), Math.min(place.height, area.height)];
  const x = Math.max(area.x, Math.min(place.x, area.x + area.width - width));
  const y = Math.max(area.y, Math.min(place.y, area.y + area.height - height));
  return { x, y, width, height };
}

export function createGmWindow({ theme, window: last }: FirstLook): BrowserWindow {
  // Set later, this would restyle the page in the middle of drawing it.
  nativeTheme.themeSource = theme;
  const window = createWindow('gm', theme, {
    ...(last ? onScreen(last) : FIRST_SIZE),
    minWidth: 900,
    minHeight: 600,
  });
  if (last?.maximized) window.maximize();

  return window;
}

export function placeOf(window: BrowserWindow): Place {
  return { ...window.getNormalBounds(), maximized: window.isMaximized() };
}

/** The window holds no state, so loading it again is a whole recovery. */
export function reloadOnCrash(window: BrowserWindow, tell: (message: string) => void): void {
  let lastCrash = -Infinity;
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    void logError(`The window crashed: ${reason}.`);
    const question = {
      message: 'The window keeps crashing.',
      detail: 'Every step is saved. Close other programs to free memory, and try again.',
      buttons: ['Try again', 'Quit'],
    };
    const isRelapse = Date.now() - lastCrash < RELAPSE_MILLISECONDS;
    if (isRelapse && dialog.showMessageBoxSync(window, question) === 1) return window.close();
    lastCrash = Date.now();
    tell('The window crashed and has been reopened. Every step was saved: carry on.');
    // Loading from inside this event crashes the main process too.
    setImmediate(() => window.reload());
  });
}
