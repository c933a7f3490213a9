import { encode } from 'uqr';
import type { Address, PhonesView } from '../../shared/app/contract/phones';
import type { Invitation } from '../../shared/app/contract/table';
import type { Reader } from '../../shared/kernel/engine/reader';
import { keepingLast } from '../../shared/kernel/once';
import { refuse, resultOf } from '../../shared/kernel/refusal';
import type { OpenCampaign } from '../campaign/open-campaign';
import { withLookups } from '../requests/lookups';
import type { RequestContext } from '../requests/request-context';
import { Reception } from './reception';
import { SeatBook } from './seat-book';
import { type RunningServer, startServer } from './server-thread';

const invitationTo = keepingLast((url: string): Invitation => ({
  url,
  code: encode(url, { ecc: 'M', border: 0 }).data,
}));

/**
 * The phones while they are on. This module and all behind it are loaded by the first start.
 * A phone's step does not queue behind the GM's requests, one of which may be waiting for a file dialog.
 */
export class Phones {
  isInvitationShown = false;
  private server: RunningServer | undefined;
  private open: { campaign: OpenCampaign; book: SeatBook } | null = null;
  /** The state that the seats were last checked against. */
  private followed: Reader | undefined;
  private isUpdateDue = false;
  private readonly reception: Reception;

  constructor(private readonly context: RequestContext) {
    const { store, show, shell } = context;
    this.reception = new Reception(
      {
        current: () => this.current(),
        isPaused: () => show.playerMode !== 'live',
        play(seatId, command) {
          const receipts = store.campaign.execute(withLookups(store, command), { seatId });
          show.change({ isFromAPhone: true });
          return receipts;
        },
        readImage: (id) => show.imageForPlayers(id),
        onGuests: () => show.phonesChanged(),
        logError: (what, cause) => void shell.logError(what, cause),
      },
      () => this.server?.carrier,
    );
  }

  async start(address: Address): Promise<void> {
    const { buildFolder, shell, show } = this.context;
    this.server = await startServer(buildFolder, address, this.reception, (error) => {
      void shell.logError('The phones’ server stopped.', error);
      show.setPhones(null);
      show.alert('The phones have stopped. Press J, and start them again.');
    });
  }

  async stop(): Promise<void> {
    const { server } = this;
    this.server = undefined;
    await server?.stop();
  }

  get book(): SeatBook {
    return this.current()?.book ?? refuse('missing', 'No campaign is open.');
  }

  /** The GM's window has been sent its part by the time that this runs. */
  updateSoon(): void {
    if (this.isUpdateDue) return;
    this.isUpdateDue = true;
    setImmediate(() => {
      this.isUpdateDue = false;
      this.reception.updateAll();
    });
  }

  view(): PhonesView {
    const { link, requests = [], seats = [] } = this.current()?.book ?? {};
    return {
      // A fragment is in no request, and so in no log along the way.
      invitation: link && this.server ? invitationTo(`${this.server.origin}/#${link}`) : null,
      isInvitationShown: this.isInvitationShown,
      requests: requests.map((claim) => this.reception.viewOf(claim)),
      seats: seats.map((claim) => this.reception.viewOf(claim)),
    };
  }

  private current(): Phones['open'] {
    const { store, dataDir, shell } = this.context;
    if (!store.isOpen) return (this.open = null);
    const { campaign } = store;
    const { world, file } = campaign;
    if (this.open?.campaign !== campaign)
      this.open = { campaign, book: new SeatBook(dataDir, file.connection.path, world) };
    const { book } = this.open;
    if (this.followed !== world) {
      this.followed = world;
      const saved = resultOf(() => book.follow(file.connection.path, world));
      if (!saved.ok) void shell.logError('The seats were not saved.', saved.refusal.message);
    }
    return this.open;
  }
}
