import { nativeTheme, type BrowserWindow } from 'electron';
import { PUSH_CHANNEL } from '../../shared/contract/channels';
import type { Push } from '../../shared/contract/requests';
import type { Desk } from '../campaign/desk';
import type { Preferences } from '../campaign/preferences';
import { enableMenu, installMenu } from './menu';
import { PlayerWindow } from './player-window';
import { DeltaWriter } from '../../shared/contract/delta';
import { detailsView, rulesetView } from '../../shared/views/details';

/** Keeps both windows and the menu in step with the desk. Each method returns null, a request's empty reply. */
export class Presenter {
  readonly players: PlayerWindow;
  /** Whose sheet the window shows. A new turn selects whoever has it. */
  watchedId: string | null = null;
  private activeId: string | null = null;
  private deltas = new DeltaWriter();
  /** Kept for a page that is still to load. */
  private waitingAlert: string | null = null;

  constructor(
    readonly window: BrowserWindow,
    private readonly desk: Desk,
    private readonly preferences: Preferences,
  ) {
    installMenu((action) => this.push({ type: 'menu', action }));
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
    this.deltas = new DeltaWriter();
    if (desk.isOpen) {
      const { campaign } = desk;
      this.push({
        type: 'opened',
        ruleset: rulesetView(campaign.world.ruleset),
        delta: this.deltas.write(campaign.view()),
      });
    } else {
      this.push({ type: 'start', view: desk.startView() });
    }
    enableMenu(desk.isOpen);
    return desk.isOpen ? this.library() : null;
  }

  change(): null {
    const { campaign } = this.desk;
    const { world } = campaign;
    const { activeId } = world.encounter;
    if (activeId !== this.activeId) this.watchedId = this.activeId = activeId;
    const { watchedId: id } = this;
    const details = id && world.state.sheet.has(id) ? detailsView(world, id, false) : null;
    return this.push({ type: 'changed', delta: this.deltas.write(campaign.view()), details });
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
