import { screen, type BrowserWindow } from 'electron';
import { PLAYER_CHANNEL } from '../../shared/contract/channels';
import type { PlayerPush } from '../../shared/contract/table';
import type { Theme } from '../../shared/contract/theme';
import { createWindow } from './window';

/** The window for the table. Nothing that happens to it reaches the fight. */
export class PlayerWindow {
  private window: BrowserWindow | null = null;

  constructor(
    private readonly gm: BrowserWindow,
    private readonly onOpenChanged: (isOpen: boolean) => void,
  ) {
    gm.on('closed', () => this.window?.close());
  }

  show(theme: Theme, togglesFullScreen: boolean): void {
    const window = this.open(theme);
    if (togglesFullScreen) window.setFullScreen(!window.isFullScreen());
  }

  push(message: PlayerPush): void {
    this.window?.webContents.send(PLAYER_CHANNEL, message);
  }

  /** On a second screen if there is one, and without taking the keyboard from the GM. */
  private open(theme: Theme): BrowserWindow {
    if (this.window) {
      this.window.showInactive();
      return this.window;
    }
    const gmDisplay = screen.getDisplayMatching(this.gm.getBounds());
    const other = screen.getAllDisplays().find(({ id }) => id !== gmDisplay.id);
    const place = other ? { ...other.workArea, fullscreen: true } : { width: 1280, height: 720 };
    const window = createWindow('player', theme, { ...place, show: false });
    window.removeMenu();
    window.showInactive();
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
