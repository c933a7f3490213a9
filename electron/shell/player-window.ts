import { app, screen, type BrowserWindow, type Session } from 'electron';
import { FULL_SCREEN_CHANNEL, PLAYER_CHANNEL } from '../../shared/app/contract/channels';
import type { Theme } from '../../shared/app/contract/theme';
import { createWindow } from './window';

const PLACE_BY_HAND =
  'Drag the player window to the players’ screen, and press F11 in it for full screen.';

/** Wayland neither tells a window where it is nor lets it choose. */
function canPlaceWindows(): boolean {
  const chosen = app.commandLine.getSwitchValue('ozone-platform');
  return chosen ? chosen !== 'wayland' : process.env.XDG_SESSION_TYPE !== 'wayland';
}

function toggleFullScreen(window: BrowserWindow): void {
  window.setFullScreen(!window.isFullScreen());
}

/** The window for the table. Nothing that happens to it reaches the fight. */
export class PlayerWindow {
  private window: BrowserWindow | null = null;

  constructor(
    private readonly gm: BrowserWindow,
    private readonly session: () => Session,
    private readonly onOpenChanged: (isOpen: boolean) => void,
  ) {
    gm.on('closed', () => this.window?.close());
  }

  /** Gives what the GM has to do by hand, if anything. */
  show(theme: Theme, togglesFullScreen: boolean): string | null {
    // In full screen it could cover the GM's own window, wherever that is.
    const isPlacedByHand = !this.window && !canPlaceWindows();
    const window = this.open(theme);
    if (isPlacedByHand) return PLACE_BY_HAND;
    if (togglesFullScreen) toggleFullScreen(window);
    return null;
  }

  push(json: string): void {
    this.window?.webContents.send(PLAYER_CHANNEL, json);
  }

  /** On a second screen if there is one, and without taking the keyboard from the GM. */
  private open(theme: Theme): BrowserWindow {
    if (this.window) {
      this.window.showInactive();
      return this.window;
    }
    const gmDisplay = screen.getDisplayMatching(this.gm.getBounds());
    const other =
      canPlaceWindows() && screen.getAllDisplays().find(({ id }) => id !== gmDisplay.id);
    const place = other ? { ...other.workArea, fullscreen: true } : { width: 1280, height: 720 };
    const window = createWindow('player', theme, {
      ...place,
      show: false,
      webPreferences: { session: this.session() },
    });
    window.removeMenu();
    window.showInactive();
    window.webContents.ipc.on(FULL_SCREEN_CHANNEL, () => toggleFullScreen(window));
    window.webContents.on('did-finish-load', () => this.onOpenChanged(true));
    window.webContents.on('render-process-gone', () => window.close());

    // With its screen unplugged, a full-screen window would land on top of the GM's.
    const closeIfStranded = (): void => {
      if (screen.getAllDisplays().length === 1) window.close();
    };
    screen.on('display-removed', closeIfStranded);
    window.on('closed', () => {
      screen.off('display-removed', closeIfStranded);
      this.window = null;
      this.onOpenChanged(false);
    });
    return (this.window = window);
  }
}
