import { DeltaWriter } from '../../shared/app/contract/delta';
import type {
  Invitation,
  PlayerMode,
  PlayerPush,
  PlayerView,
  PlayerWindowView,
} from '../../shared/app/contract/table';
import type { Reader } from '../../shared/kernel/engine/reader';
import type { CampaignStore } from '../campaign/campaign-store';
import type { OpenCampaign } from '../campaign/open-campaign';
import type { Preferences } from '../campaign/preferences';
import type { Remote, Shell } from '../threads';

/** What goes to the player window. Holding it is no step, so that an undo cannot lift it. */
export class PlayerFeed {
  window: PlayerWindowView;
  invitation: Invitation | null = null;
  private frozen: { campaign: OpenCampaign; world: Reader; view: PlayerView } | null = null;
  private deltas = new DeltaWriter();

  constructor(
    private readonly shell: Remote<Shell>,
    private readonly store: CampaignStore,
    private readonly preferences: Preferences,
  ) {
    this.window = { isOpen: false, mode: preferences.values.hidesFromPlayers ? 'blank' : 'live' };
  }

  get holdsAnotherCampaign(): boolean {
    return (
      this.frozen !== null && !(this.store.isOpen && this.store.campaign === this.frozen.campaign)
    );
  }

  /** What the players' view is made from. Null while they are shown nothing. */
  get world(): Reader | null {
    if (!this.store.isOpen || this.holdsAnotherCampaign) return null;
    return this.window.mode === 'live' ? this.store.campaign.world : (this.frozen?.world ?? null);
  }

  setOpen(isOpen: boolean): void {
    this.window = { ...this.window, isOpen };
    this.deltas = new DeltaWriter();
  }

  /** Holding keeps what the players see, so a blank window stays blank. */
  setMode(wanted: PlayerMode): void {
    const view = wanted === 'frozen' ? this.view() : null;
    const mode = wanted === 'frozen' && !view ? 'blank' : wanted;
    this.frozen = view && { campaign: this.store.campaign, world: this.store.campaign.world, view };
    this.window = { ...this.window, mode };
    this.preferences.update({ hidesFromPlayers: mode !== 'live' });
  }

  /** A step that changes nothing public sends nothing, so not even its timing shows. */
  refresh(): void {
    if (!this.window.isOpen) return;
    try {
      const push: PlayerPush = {
        theme: this.preferences.values.theme,
        view: this.view(),
        invitation: this.invitation,
      };
      const delta = this.deltas.write(push);
      if (Object.keys(delta).length > 0) void this.shell.pushToPlayers(JSON.stringify(delta));
    } catch (error) {
      // Nothing that happens to the players' window reaches the fight.
      void this.shell.logError('The players’ window was not updated.', error);
    }
  }

  private view(): PlayerView | null {
    if (this.window.mode !== 'live') return this.frozen?.view ?? null;
    return this.store.isOpen ? this.store.campaign.playerView() : null;
  }
}
