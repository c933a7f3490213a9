import { DeltaWriter } from '../../shared/app/contract/delta';
import type { Push } from '../../shared/app/contract/requests';
import type { PlayerMode } from '../../shared/app/contract/table';
import type { DetailsView } from '../../shared/app/contract/views';
import { gameOf } from '../../shared/app/registry';
import { detailsView, rulesetView } from '../../shared/app/views/details';
import type { CampaignStore } from '../campaign/campaign-store';
import type { Preferences } from '../campaign/preferences';
import type { Phones } from '../phones/phones';
import type { Remote, Shell } from '../threads';
import { PlayerFeed } from './player-feed';
import { PlayerPictures } from './player-pictures';

/** Keeps both windows and the menu in step with the store. What ends a request returns null, its empty reply. */
export class Presenter {
  /** Null while they are off. */
  phones: Phones | null = null;
  /** What the GM was last told of them, as JSON. */
  private phonesTold = 'null';
  /** Whose sheet the window shows. A new turn selects whoever has it. */
  private watchedId: string | null = null;
  private activeId: string | null = null;
  private deltas = new DeltaWriter();
  /** What is kept for a page that is still loading. */
  private queued: string[] | null = null;
  private readonly players: PlayerFeed;
  private readonly pictures: PlayerPictures;

  constructor(
    private readonly shell: Remote<Shell>,
    private readonly store: CampaignStore,
    private readonly preferences: Preferences,
  ) {
    this.players = new PlayerFeed(shell, store, preferences);
    this.pictures = new PlayerPictures(shell, store, (message) => this.alert(message));
  }

  push(message: Push): null {
    this.pushToGm(message);
    return this.phonesChanged();
  }

  get playerMode(): PlayerMode {
    return this.players.window.mode;
  }

  setPhones(phones: Phones | null): null {
    this.phones = phones;
    return this.phonesChanged();
  }

  /** Also follows each push, since a step can end a seat or rename its character. */
  phonesChanged(): null {
    const view = this.phones?.view() ?? null;
    const told = JSON.stringify(view && { ...view, invitation: view.invitation?.url });
    if (told !== this.phonesTold) this.pushToGm({ type: 'phones', view });
    this.phonesTold = told;
    this.players.invitation = view?.isInvitationShown ? view.invitation : null;
    this.players.refresh();
    this.phones?.updateSoon();
    return null;
  }

  /** Makes the first screen while the page loads. */
  expectPage(): void {
    this.queued = [];
    this.phonesTold = 'null';
    this.theme();
    this.playerWindow();
    this.screen();
  }

  /** For a page that has just loaded. */
  firstScreen(): string[] {
    if (!this.queued) this.expectPage();
    const pushes = this.queued ?? [];
    this.queued = null;
    return pushes;
  }

  /** After another campaign has opened, or none. */
  screen(): null {
    const { store } = this;
    // What was queued belongs to the campaign that has gone.
    if (this.players.holdsAnotherCampaign) this.setPlayerMode('blank');
    this.push(store.isOpen ? this.opening() : { type: 'start', view: store.startView() });
    void this.shell.enableMenu(store.isOpen);
    return null;
  }

  change({ isFromAPhone = false } = {}): null {
    const { campaign } = this.store;
    const { activeId } = campaign.world.encounter;
    if (activeId !== this.activeId) this.watchedId = this.activeId = activeId;
    const delta = this.deltas.write(campaign.view());
    return this.push({ type: 'changed', isFromAPhone, delta, details: this.watchedDetails() });
  }

  /** From now on, this sheet comes with each step. */
  watch(id: string): DetailsView | null {
    this.watchedId = id;
    return this.watchedDetails();
  }

  library(): null {
    if (!this.store.isOpen) return null;
    return this.push({ type: 'library', view: this.store.library.view() });
  }

  theme(): null {
    return this.push({ type: 'theme', theme: this.preferences.values.theme });
  }

  /** For trouble that no request is there to be refused with. */
  alert(message: string): void {
    this.push({ type: 'alert', message });
  }

  setPlayersWatching(areWatching: boolean): void {
    this.players.setOpen(areWatching);
    this.playerWindow();
  }

  setPlayerMode(mode: PlayerMode): null {
    this.players.setMode(mode);
    return this.playerWindow();
  }

  /** The bytes of a picture or a tile, if what the players are shown names it. */
  async imageForPlayers(id: string): Promise<Uint8Array | undefined> {
    const { world } = this.players;
    return world ? this.pictures.read(world, id) : undefined;
  }

  private pushToGm(message: Push): void {
    const json = JSON.stringify(message);
    if (this.queued) this.queued.push(json);
    else void this.shell.pushToGm(json);
  }

  private playerWindow(): null {
    return this.push({ type: 'players', window: this.players.window });
  }

  private opening(): Push {
    const { campaign } = this.store;
    const view = campaign.view();
    this.activeId = campaign.world.encounter.activeId;
    this.watchedId = this.activeId ?? view.rows[0]?.id ?? null;
    this.deltas = new DeltaWriter();
    return {
      type: 'opened',
      ruleset: rulesetView(gameOf(campaign.world.ruleset.id).ruleset),
      delta: this.deltas.write(view),
      details: this.watchedDetails(),
    };
  }

  /** A sheet that cannot be shown must not hide the fight. */
  private watchedDetails(): DetailsView | null {
    const { watchedId: id } = this;
    const { world } = this.store.campaign;
    try {
      return id && world.state.sheet.has(id) ? detailsView(world, id, false) : null;
    } catch (error) {
      void this.shell.logError('A sheet could not be shown.', error);
      return null;
    }
  }
}
