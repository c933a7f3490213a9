import { screen, type BrowserWindow } from 'electron';
import { PLAYER_CHANNEL } from '../../shared/contract/channels';
import type { PlayerPush } from '../../shared/contract/table';
import { createWindow } from './window';
import { logError } from './log';

/** The window for the table. Nothing that happens to it reaches the fight. */
export class PlayerWindow {
  private window: BrowserWindow | null = null;
  private lastSent = '';

  constructor(
    private readonly gm: BrowserWindow,
    private readonly read: () => PlayerPush,
  ) {
    gm.on('closed', () => this.window?.close());
  }

  /** On a second screen if there is one, and without taking the keyboard from the GM. */
  open(): BrowserWindow {
    if (this.window) {
      this.window.showInactive();
      return this.window;
    }
    const gmDisplay = screen.getDisplayMatching(this.gm.getBounds());
    const other = screen.getAllDisplays().find(({ id }) => id !== gmDisplay.id);
    const place = other ? { ...other.workArea, fullscreen: true } : { width: 1280, height: 720 };
    const window = createWindow('player', this.read().theme, { ...place, show: false });
    window.removeMenu();
    window.showInactive();
    window.webContents.on('did-finish-load', () => {
      this.lastSent = '';
      this.refresh();
    });
    window.webContents.on('render-process-gone', () => window.close());

    // With its screen unplugged, a full-screen window would land on top of the GM's.
    const closeIfStranded = (): void => {
      if (screen.getAllDisplays().length === 1) window.close();
    };
    screen.on('display-removed', closeIfStranded);
    window.on('closed', () => {
      screen.off('display-removed', closeIfStranded);
      this.window = null;
    });
    return (this.window = window);
  }

  toggleFullScreen(): void {
    const window = this.open();
    window.setFullScreen(!window.isFullScreen());
  }

  /** A step that changes nothing public sends nothing, so not even its timing shows. */
  refresh(): void {
    try {
      if (!this.window) return;
      const push = this.read();
      const text = JSON.stringify(push);
      if (text !== this.lastSent) this.window.webContents.send(PLAYER_CHANNEL, push);
      this.lastSent = text;
    } catch (error) {
      logError('The players’ window was not updated.', error);
    }
  }
}
