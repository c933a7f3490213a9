import { nativeTheme, type BrowserWindow } from 'electron';
import { PUSH_CHANNEL } from '../../shared/contract/channels';
import type { Push } from '../../shared/contract/requests';
import type { Desk } from '../campaign/desk';
import type { Preferences } from '../campaign/preferences';
import { installMenu } from './menu';
import { PlayerWindow } from './player-window';

/** Keeps both windows and the menu in step with the desk. Each method returns null, a request's empty reply. */
export class Presenter {
  readonly players: PlayerWindow;
  /** Kept for a page that is still to load. */
  private waitingAlert: string | null = null;

  constructor(
    readonly window: BrowserWindow,
    private readonly desk: Desk,
    private readonly preferences: Preferences,
  ) {
    this.players = new PlayerWindow(window, () => ({
      theme: preferences.values.theme,
      view: desk.isOpen ? desk.campaign.playerView() : null,
    }));
  }

  push(message: Push): null {
    if (!this.window.isDestroyed()) this.window.webContents.send(PUSH_CHANNEL, message);
    this.players.refresh();
    return null;
  }

  /** For a page that has just loaded. */
  everything(): null {
    this.theme();
    this.screen();
    if (this.waitingAlert) this.push({ type: 'alert', message: this.waitingAlert });
    this.waitingAlert = null;
    return null;
  }

  /** After another campaign has opened, or none. */
  screen(): null {
    const { desk } = this;
    this.push(desk.screen());
    installMenu(desk.isOpen, (action) => this.push({ type: 'menu', action }));
    return desk.isOpen ? this.library() : null;
  }

  change(): null {
    return this.push({ type: 'changed', view: this.desk.campaign.view() });
  }

  library(): null {
    return this.push({ type: 'library', view: this.desk.library.view() });
  }

  theme(): null {
    const { theme } = this.preferences.values;
    nativeTheme.themeSource = theme;
    return this.push({ type: 'theme', theme });
  }

  /** For trouble that no request is there to be refused with. */
  alert(message: string): void {
    const { webContents } = this.window;
    if (webContents.isLoading() || webContents.isCrashed()) this.waitingAlert = message;
    else this.push({ type: 'alert', message });
  }
}
